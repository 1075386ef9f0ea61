---
- name: Reload the firewall
  ansible.builtin.systemd_service:
    name: clinicline-firewall
    state: reloaded
