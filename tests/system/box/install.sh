#!/bin/sh
# Usage: install.sh ROOT. As root, makes a bare Debian 12 with systemd, SSH and Python, to provision.
set -eu
sh "$(dirname "$0")/bootstrap.sh" "$1" bookworm systemd-sysv,dbus,openssh-server,python3 \
    chromium iproute2 openssh-client systemd-container
