---
- name: Switch over if anything has changed, and roll back unless it is healthy
  ansible.builtin.script:
    cmd: >-
      ../switch-over.sh {{ clinicline_release }} {{ clinicline_healthy_within_seconds }}
      {{ 'restart' if clinicline_units is changed or clinicline_drop_ins is changed else '' }}
  register: clinicline_switch
  changed_when: "'unchanged' not in clinicline_switch.stdout_lines"

- name: Start at boot
  ansible.builtin.systemd_service:
    name: "{{ item }}"
    enabled: true
    state: started
  loop: [clinicline, clinicline-console]

- name: Check that it is healthy, even if nothing has changed
  ansible.builtin.command: /usr/local/bin/clinicline status --wait {{ clinicline_healthy_within_seconds }}
  changed_when: false
