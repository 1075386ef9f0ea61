---
clinicline_home: /opt/clinicline
clinicline_state: /var/lib/clinicline
clinicline_etc: /etc/clinicline
clinicline_cache: /var/cache/clinicline
clinicline_database: "{{ clinicline_state }}/data/clinicline.db"
clinicline_documents_setting:
  clinic: "{{ {'documents': 'documents'} if clinicline_documents else {} }}"
clinicline_fixed_settings:
  profile: "{{ clinicline_profile }}"
  sip:
    pause_file: "{{ clinicline_state }}/paused"
  store:
    database: "{{ clinicline_database }}"
    key_file: "{{ clinicline_etc }}/credentials/database.cred"
    backups: "{{ clinicline_backups }}"
    escrow_to: "{{ clinicline_escrow_to }}"
  console:
    listen: "{{ '0.0.0.0' if clinicline_console_addresses else '127.0.0.1' }}"
    own_certificate: "{{ clinicline_state }}/console.pem"
  support:
    diagnostics: "{{ clinicline_state }}/diagnostics"
    listen: "{{ '0.0.0.0' if clinicline_monitor_addresses else '127.0.0.1' }}"
clinicline_settings: >-
  {{ clinicline_config
     | combine(clinicline_documents_setting, clinicline_fixed_settings, recursive=true) }}
clinicline_services: [clinicline, clinicline-console, clinicline-upkeep]
