#!/bin/sh
# Usage: install.sh ROOT. As root, installs the system tests' tools, and Asterisk 16 in a chroot.
# Debian 12 has no Asterisk, so it comes from Debian 11, through the machine's own mirror.
set -eu
[ -e "$1/installed" ] && exit 0
apt-get update -q
DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends \
    baresip-core debootstrap iproute2 openssl sip-tester
command -v npm >/dev/null || apt-get install -qy --no-install-recommends nodejs npm
# shellcheck disable=SC2016
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep '/debian/$' | head -n 1)
debootstrap --variant=minbase --include=asterisk bullseye "$1" "$mirror" >/dev/null
touch "$1/installed"
