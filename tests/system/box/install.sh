#!/bin/sh
# Usage: install.sh ROOT. As root, makes a bare Debian 12 with systemd, SSH and Python, to provision.
set -eu
[ -e "$1/installed" ] && exit 0
apt-get update -q
DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends \
    chromium debootstrap iproute2 openssh-client systemd-container
# shellcheck disable=SC2016
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep '/debian/$' | head -n 1)
debootstrap --variant=minbase --include=systemd-sysv,dbus,openssh-server,python3 bookworm "$1" "$mirror" >/dev/null
touch "$1/installed"
