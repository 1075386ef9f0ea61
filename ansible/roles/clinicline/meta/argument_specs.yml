---
argument_specs:
  main:
    short_description: Takes a bare Debian 12 or Ubuntu 24.04 box to answering calls
    options:
      clinicline_config:
        description: config.toml, as a mapping. The role sets the profile and the paths of data.
        type: dict
        required: true
      clinicline_escrow_to:
        description: Public keys, from `clinicline keys pair`, that can recover the database's key.
        type: list
        elements: str
        required: true
      clinicline_pbx_addresses:
        description: The IPv4 addresses or networks that may send SIP and RTP.
        type: list
        elements: str
        required: true
      clinicline_profile:
        description: Which models.
        choices: [gpu, cpu, demo]
        default: gpu
      clinicline_bundle:
        description: A tar on the controller, from build-bundle.sh. With none, the box builds its own.
        type: str
      clinicline_pjproject:
        description: Where a box that builds gets pjproject. See `clinicline setup --help`.
        type: str
      clinicline_secrets:
        description: Secrets by name. Each is sealed on the box as credentials/NAME.cred.
        type: dict
      clinicline_documents:
        description: A folder of the clinic's documents on the controller.
        type: str
      clinicline_files:
        description: Files that are not secret, such as a CA, to put beside config.toml.
        type: list
        elements: str
      clinicline_escrow_dir:
        description: Where the controller keeps each box's escrowed keys.
        type: str
      clinicline_backups:
        description: The backups' folder. Make it a mount from another machine, with one folder for each box.
        type: str
        default: /var/backups/clinicline
      clinicline_console_addresses:
        description: The IPv4 addresses or networks that may open the console. Private ones, by default.
        type: list
        elements: str
      clinicline_monitor_addresses:
        description: The IPv4 addresses or networks that may read health and metrics.
        type: list
        elements: str
      clinicline_healthy_within_seconds:
        description: How long a started service has to be healthy, before it is rolled back.
        type: int
        default: 90
