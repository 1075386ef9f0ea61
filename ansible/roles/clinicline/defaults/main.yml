---
clinicline_profile: gpu
clinicline_bundle: ""
clinicline_pjproject: "{{ 'upstream' if ansible_facts.distribution == 'Ubuntu' else '' }}"
clinicline_secrets: {}
clinicline_documents: ""
clinicline_files: []
clinicline_escrow_dir: "{{ inventory_dir }}/escrow"
clinicline_backups: /var/backups/clinicline
clinicline_console_addresses: [10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16]
clinicline_monitor_addresses: []
clinicline_healthy_within_seconds: 90
