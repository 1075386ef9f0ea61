---
- name: Provision Clinicline
  hosts: clinicline
  become: true
  serial: 1 # The others in a ring group take the calls meanwhile.
  roles:
    - clinicline
