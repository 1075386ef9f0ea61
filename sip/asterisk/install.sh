#!/bin/sh
# Usage: install.sh ROOT. As root, installs the system tests' tools, and Asterisk 16 in a chroot.
# Debian 12 has no Asterisk, so it comes from Debian 11.
set -eu
node=
command -v npm >/dev/null || node="nodejs npm"
# shellcheck disable=SC2086
sh "$(dirname "$0")/../../tests/system/box/bootstrap.sh" "$1" bullseye asterisk \
    baresip-core iproute2 openssl sip-tester $node
