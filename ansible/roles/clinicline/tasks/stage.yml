---
# Nothing here touches what the running service reads. run.yml puts it in place.
- name: Make the staging folders
  ansible.builtin.file:
    path: "{{ clinicline_etc }}.next/{{ item }}"
    state: directory
    mode: "0755"
  loop: [credentials, documents]

- name: Send the files
  ansible.builtin.copy:
    src: "{{ item }}"
    dest: "{{ clinicline_etc }}.next/"
    mode: "0644"
  loop: "{{ clinicline_files }}"

- name: Send the documents
  when: clinicline_documents | length > 0
  block:
    - name: Copy them
      ansible.builtin.copy:
        src: "{{ clinicline_documents }}/"
        dest: "{{ clinicline_etc }}.next/documents/"
        mode: "0644"
        directory_mode: "0755"

    - name: List those on the box
      ansible.builtin.find:
        paths: "{{ clinicline_etc }}.next/documents"
        recurse: true
      register: clinicline_sent

    - name: Remove those that the clinic has withdrawn
      ansible.builtin.file:
        path: "{{ clinicline_etc }}.next/documents/{{ item }}"
        state: absent
      loop: "{{ clinicline_sent.files | map(attribute='path') | map('relpath', clinicline_etc ~ '.next/documents') }}"
      when: (clinicline_documents ~ '/' ~ item) is not exists

- name: Write the config
  ansible.builtin.template:
    src: config.toml.j2
    dest: "{{ clinicline_etc }}.next/config.toml"
    mode: "0644"

- name: Check it with this release, and make the database's key unless there is one
  ansible.builtin.command: "{{ clinicline_release }}/venv/bin/clinicline --config {{ clinicline_etc }}.next/config.toml {{ item }}"
  loop: [check-config, keys create]
  register: clinicline_key
  changed_when: clinicline_key.stdout == 'created'

- name: Seal the secrets
  ansible.builtin.command:
    cmd: "{{ clinicline_release }}/venv/bin/clinicline keys seal {{ clinicline_etc }}.next/credentials/{{ item }}.cred"
    stdin: "{{ clinicline_secrets[item] }}"
  loop: "{{ clinicline_secrets | list }}"
  register: clinicline_sealed
  changed_when: clinicline_sealed.stdout != 'unchanged'
  no_log: true

- name: Escrow the database's key
  ansible.builtin.command: "{{ clinicline_release }}/venv/bin/clinicline --config {{ clinicline_etc }}.next/config.toml keys escrow"
  changed_when: false # The same keys, encrypted afresh.

- name: Take the sealed key's checksum
  ansible.builtin.stat:
    path: "{{ clinicline_etc }}/credentials/database.cred"
  register: clinicline_ring

- name: Keep a copy of each set of keys off the box
  vars:
    clinicline_copy: >-
      {{ clinicline_escrow_dir }}/{{ inventory_hostname }}-{{
      ((clinicline_ring.stat.checksum ~ clinicline_escrow_to | join) | hash('sha256'))[:12] }}.age
  ansible.builtin.fetch:
    src: "{{ clinicline_backups }}/keys.age"
    dest: "{{ clinicline_copy }}"
    flat: true
  when: clinicline_copy is not exists
