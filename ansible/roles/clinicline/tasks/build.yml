---
- name: Pack the latest commit of this checkout
  ansible.builtin.command: # noqa: command-instead-of-module
    cmd: git archive --format=tar.gz --output {{ (inventory_dir ~ '/.clinicline.tar.gz') | quote }} HEAD
    chdir: "{{ role_path }}/../../.."
  delegate_to: localhost
  become: false
  changed_when: false

- name: Name the build after it
  ansible.builtin.stat:
    path: "{{ inventory_dir }}/.clinicline.tar.gz"
    checksum_algorithm: sha256
  delegate_to: localhost
  become: false
  register: clinicline_source

- name: Build
  vars:
    clinicline_build: "{{ clinicline_home }}/build"
    clinicline_tree: "{{ clinicline_build }}/{{ clinicline_profile }}-{{ clinicline_source.stat.checksum[:12] }}"
  block:
    - name: Make a folder for the source
      ansible.builtin.file:
        path: "{{ clinicline_tree }}"
        state: directory
        mode: "0755"

    - name: Send the source
      ansible.builtin.unarchive:
        src: "{{ inventory_dir }}/.clinicline.tar.gz"
        dest: "{{ clinicline_tree }}"
        creates: "{{ clinicline_tree }}/built"

    - name: Build the bundle, which takes a quarter of an hour
      ansible.builtin.shell:
        cmd: >-
          rm -f ../*/built && nice -n 19 sh ansible/build-bundle.sh {{ clinicline_profile }}
          ../bundle.tar {{ clinicline_pjproject | quote }} && touch built
        chdir: "{{ clinicline_tree }}"
        creates: "{{ clinicline_tree }}/built"
