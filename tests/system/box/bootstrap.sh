#!/bin/sh
# Usage: bootstrap.sh ROOT SUITE INCLUDE HOST_PACKAGE... As root, installs any host packages that are
# missing, and a minimal Debian in ROOT from the machine's own mirror. ROOT may outlive the host.
set -eu
root=$1 suite=$2 include=$3
shift 3
missing=
for package in debootstrap "$@"; do
    state=$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null || true)
    [ "$state" = installed ] || missing="$missing $package"
done
if [ -n "$missing" ]; then
    apt-get update -q
    # shellcheck disable=SC2086
    DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $missing
fi

[ ! -e "$root/installed" ] || exit 0
# shellcheck disable=SC2016
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep '/debian/$' | head -n 1)
debootstrap --variant=minbase --include="$include" "$suite" "$root" "$mirror" >/dev/null
touch "$root/installed"
