---
galaxy_info:
  role_name: clinicline
  namespace: clinicline
  author: Clinicline
  description: A telephone receptionist on one box
  license: GPL-3.0-or-later
  min_ansible_version: "2.16"
  platforms:
    - name: Debian
      versions: [bookworm]
    - name: Ubuntu
      versions: [noble]
