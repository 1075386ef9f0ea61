---
- name: Provision Clinicline
  hosts: clinicline
  become: true
  serial: 1 # The others in a ring group take the calls meanwhile.
  vars:
    ansible_pipelining: true # Or each secret would be written to the box's disk on its way to be sealed.
  roles:
    - clinicline
