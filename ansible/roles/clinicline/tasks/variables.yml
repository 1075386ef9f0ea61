---
- name: Check the keys and secrets
  ansible.builtin.assert:
    that:
      - clinicline_escrow_to | length > 0
      - clinicline_secrets | reject('match', '[a-z0-9-]+$') | length == 0
      - "'database' not in clinicline_secrets"
    fail_msg: >-
      Give at least one escrow key. Name secrets in lower-case letters, digits and hyphens;
      "database" is taken.
    quiet: true

# Ansible's modules and tests each start a relative path from a different folder.
- name: Check the paths
  ansible.builtin.assert:
    that: clinicline_paths | select | reject('abs') | length == 0
    fail_msg: "Give each of these as an absolute path: {{ clinicline_paths | select | reject('abs') | join(', ') }}"
    quiet: true
  vars:
    clinicline_paths: >-
      {{ [clinicline_bundle, clinicline_documents, clinicline_escrow_dir, clinicline_backups] + clinicline_files }}

# A name would pass here, and then stop the firewall from loading at boot, before there is a network.
- name: Check the firewall's addresses
  ansible.builtin.assert:
    that:
      - clinicline_pbx_addresses | length > 0
      - >-
        (clinicline_pbx_addresses + clinicline_console_addresses + clinicline_monitor_addresses)
        | reject('match', '[0-9]+([.][0-9]+){3}(/[0-9]+)?$') | length == 0
    fail_msg: Give at least one PBX address, and only IPv4 addresses or networks, never names.
    quiet: true

- name: Check that the firewall can tell the ports
  ansible.builtin.assert:
    that:
      - clinicline_settings.sip.rtp_port | default(40000) | int >= 1024
      - >-
        ['sip', 'console', 'support'] | map('extract', clinicline_settings) | map('list') | flatten
        | reject('match', '[a-z_]+$') | length == 0
    fail_msg: >-
      sip.rtp_port must be 1024 or more. Spell the keys of sip, console and support in lower case,
      with underscores.
    quiet: true
