---
- name: Preflight
  ansible.builtin.import_tasks: preflight.yml

- name: Build a bundle on the box
  ansible.builtin.include_tasks: build.yml
  when: not clinicline_bundle

- name: Install
  ansible.builtin.import_tasks: install.yml

- name: Stage the config, keys and secrets
  ansible.builtin.import_tasks: stage.yml

- name: Set the system up
  ansible.builtin.import_tasks: system.yml

- name: Run
  ansible.builtin.import_tasks: run.yml
