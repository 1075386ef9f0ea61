---
clinicline_profile: gpu
clinicline_bundle: ""
clinicline_pjproject: "{{ 'upstream' if ansible_facts.distribution == 'Ubuntu' else '' }}"
clinicline_secrets: {}
clinicline_documents: ""
clinicline_files: []
clinicline_escrow_dir: "{{ inventory_dir }}/escrow"
clinicline_backups: /var/backups/clinicline
clinicline_monitor_addresses: []
clinicline_healthy_within_seconds: 90
