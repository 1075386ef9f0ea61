---
- name: Check the system
  ansible.builtin.assert:
    that:
      - ansible_facts.distribution ~ ansible_facts.distribution_major_version in ['Debian12', 'Ubuntu24']
      - ansible_facts.service_mgr == 'systemd'
      - ansible_facts.memtotal_mb >= 3500
    fail_msg: Clinicline needs Debian 12 or Ubuntu 24.04, with systemd and 4 GB of memory.
    quiet: true

- name: Check the variables
  ansible.builtin.import_tasks: variables.yml

- name: Check for 5 GB of free disk
  ansible.builtin.command: df --output=avail --block-size=1G /opt /var/cache
  register: clinicline_free
  changed_when: false
  check_mode: false
  failed_when: clinicline_free.stdout_lines[1:] | map('int') | min < 5

- name: Check for the NVIDIA driver and CUDA 12's cuBLAS
  ansible.builtin.shell: nvidia-smi --list-gpus && command -v nvidia-modprobe && ldconfig -p
  register: clinicline_gpu
  changed_when: false
  check_mode: false
  failed_when: clinicline_gpu.rc != 0 or 'libcublas.so.12' not in clinicline_gpu.stdout
  when: clinicline_profile == 'gpu'
