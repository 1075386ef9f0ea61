---
- name: Take the bundle's checksum
  ansible.builtin.stat:
    path: "{{ clinicline_bundle or clinicline_home ~ '/build/bundle.tar' }}"
    checksum_algorithm: sha256
    follow: true
  delegate_to: "{{ 'localhost' if clinicline_bundle else inventory_hostname }}"
  become: "{{ not clinicline_bundle }}"
  register: clinicline_tar

- name: Check that it is there
  ansible.builtin.assert:
    that: clinicline_tar.stat.exists
    fail_msg: There is no bundle at {{ clinicline_bundle }}. Make one with `make bundle`.
    quiet: true

- name: Name the release after it
  ansible.builtin.set_fact:
    clinicline_release: "{{ clinicline_home }}/releases/{{ clinicline_tar.stat.checksum[:12] }}"

- name: Add the service's user
  ansible.builtin.user:
    name: clinicline
    system: true
    home: "{{ clinicline_state }}"
    create_home: false
    shell: /usr/sbin/nologin

- name: Make the folders
  ansible.builtin.file:
    path: "{{ item.path }}"
    state: directory
    owner: "{{ item.owner | default('root') }}"
    group: "{{ item.owner | default('root') }}"
    mode: "{{ item.mode | default('0755') }}"
  loop:
    - {path: "{{ clinicline_release }}"}
    - {path: "{{ clinicline_etc }}/credentials"}
    - {path: "{{ clinicline_cache }}"}
    - {path: "{{ clinicline_state }}", owner: clinicline, mode: "0700"}
    - {path: "{{ clinicline_state }}/data", owner: clinicline, mode: "0700"}
    - {path: "{{ clinicline_backups }}", owner: clinicline, mode: "0700"}

- name: Look for this release
  ansible.builtin.stat:
    path: "{{ clinicline_release }}/installed"
  register: clinicline_installed

- name: Install it beside the one that is running
  when: not clinicline_installed.stat.exists
  block:
    - name: Unpack the bundle
      ansible.builtin.unarchive:
        src: "{{ clinicline_tar.stat.path }}"
        remote_src: "{{ not clinicline_bundle }}"
        dest: "{{ clinicline_release }}"

    - name: Install its packages and models
      ansible.builtin.script:
        cmd: ../install-bundle.sh {{ clinicline_release }} {{ clinicline_cache }} {{ clinicline_profile }}
        creates: "{{ clinicline_release }}/installed"
