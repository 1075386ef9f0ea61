#!/bin/sh
# Installs whichever of the Debian or Ubuntu packages that set-up needs are missing.
set -eu
missing=
for package in build-essential debian-archive-keyring espeak-ng libsrtp2-dev libssl-dev python3-dev python3-venv swig xz-utils; do
    state=$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null || true)
    [ "$state" = installed ] || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing build tools:$missing"
install="apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy$missing"
if [ "$(id -u)" = 0 ]; then
    sh -c "$install"
elif ! sudo sh -c "$install"; then
    echo "Build tools are missing. As root, run: apt-get install$missing" >&2
    exit 1
fi
