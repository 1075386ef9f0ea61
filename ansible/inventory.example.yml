---
clinicline:
  hosts:
    small-box.example.org:
      clinicline_profile: cpu
      extension: "700"
    gpu-box.example.org:
      clinicline_profile: gpu
      extension: "701"
  vars:
    # Paths are absolute, and on the controller.
    clinicline_bundle: "{{ playbook_dir }}/../dist/bundle-{{ clinicline_profile }}.tar"
    clinicline_documents: "{{ inventory_dir }}/documents" # Any caller may hear these.
    clinicline_files: ["{{ inventory_dir }}/pbx-ca.pem"] # Put beside config.toml.
    clinicline_escrow_to: [age1...] # The escrow key's public half.
    clinicline_pbx_addresses: [192.0.2.10] # Everything that sends SIP or audio.
    # Keep these in Ansible Vault. Each becomes credentials/NAME.cred, sealed on the box.
    clinicline_secrets:
      sip: "{{ vault_sip_password }}"
      pms: "{{ vault_cliniko_key }}"
    # config.toml, as YAML: see docs/configuration.md.
    clinicline_config:
      clinic:
        name: Elm Street Dental
        region: US
        timezone: America/New_York
        hours: {monday: 8am-6pm, tuesday: 8am-6pm, wednesday: 8am-6pm, friday: 8am-1pm}
      sip:
        pbx: pbx.example.org
        extension: "{{ extension }}"
        password_file: credentials/sip.cred
        ca_file: pbx-ca.pem # Leave it out if the PBX's certificate is from a public CA.
      handoff:
        reception: "100"
      pms:
        kind: cliniko
        key_file: credentials/pms.cred
        contact_email: it@example.org
        share: 0.5 # Two boxes use one key.
