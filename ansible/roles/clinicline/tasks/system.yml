---
- name: Make the drop-in folders
  ansible.builtin.file:
    path: /etc/systemd/{{ item }}
    state: directory
    mode: "0755"
  loop: "{{ ['coredump.conf.d'] + clinicline_services | map('regex_replace', '^(.+)$', 'system/\\1.service.d') }}"

- name: Keep core dumps off the disk
  ansible.builtin.copy:
    src: no-coredumps.conf
    dest: /etc/systemd/coredump.conf.d/clinicline.conf
    mode: "0644"

- name: Mask hibernation and crash reports, which would put memory on the disk
  ansible.builtin.file:
    src: /dev/null
    dest: /etc/systemd/system/{{ item }}
    state: link
  loop: [hibernate.target, hybrid-sleep.target, suspend-then-hibernate.target, apport.service, kdump-tools.service]

- name: Stop unattended upgrades from changing the GPU's driver under a running service
  ansible.builtin.copy:
    content: |
      Unattended-Upgrade::Package-Blacklist { ".*nvidia"; "libcuda"; };
    dest: /etc/apt/apt.conf.d/52clinicline
    mode: "0644"
  when: clinicline_profile == 'gpu'

- name: Install the command
  ansible.builtin.template:
    src: clinicline.sh.j2
    dest: /usr/local/bin/clinicline
    mode: "0755"

- name: Install the units
  ansible.builtin.copy:
    src: "{{ item }}"
    dest: /etc/systemd/system/
    mode: "0644"
  loop: "{{ query('fileglob', 'clinicline*') }}"
  loop_control:
    label: "{{ item | basename }}"
  register: clinicline_units

- name: Sandbox the services, and give them their credentials
  ansible.builtin.template:
    src: service.conf.j2
    dest: /etc/systemd/system/{{ item }}.service.d/clinicline.conf
    mode: "0644"
  loop: "{{ clinicline_services }}"
  register: clinicline_drop_ins

- name: Write the firewall
  ansible.builtin.template:
    src: firewall.nft.j2
    dest: "{{ clinicline_etc }}/firewall.nft"
    mode: "0644"
    validate: /usr/sbin/nft --check --file %s
  notify: Reload the firewall

- name: Start the firewall and the nightly backup
  ansible.builtin.systemd_service:
    name: "{{ item }}"
    enabled: true
    state: started
    daemon_reload: true
  loop: >-
    {{ ['clinicline-firewall', 'clinicline-upkeep.timer']
       + (['clinicline-gpu'] if clinicline_profile == 'gpu' else []) }}

- name: Look for systemd's time sync, which a box with chrony or ntpd does not have
  ansible.builtin.stat:
    path: /lib/systemd/systemd-timesyncd
  register: clinicline_timesyncd

- name: Keep the clock right
  ansible.builtin.systemd_service:
    name: systemd-timesyncd
    enabled: true
    state: "{{ omit if ansible_facts.virtualization_tech_guest is contains('container') else 'started' }}"
  when: clinicline_timesyncd.stat.exists

- name: Apply the firewall now
  ansible.builtin.meta: flush_handlers
