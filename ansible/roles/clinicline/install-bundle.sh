#!/bin/sh
# Usage: install-bundle.sh RELEASE CACHE PROFILE. Installs an unpacked bundle, with no network.
set -eu
cd "$1"
# shellcheck disable=SC1091
wanted=$(. /etc/os-release && echo "$ID-$VERSION_ID-$(uname -m) $3")
if [ "$(cat built-for)" != "$wanted" ]; then
    echo "This bundle is for $(cat built-for), and the box needs one for $wanted." >&2
    exit 1
fi

# A private sources list leaves the box's own package set-up alone.
echo "deb [trusted=yes] file:$1/debs ./" >debs/sources.list
mkdir -p debs/lists/partial
apt="apt-get -qy -o Dir::Etc::SourceList=$1/debs/sources.list -o Dir::Etc::SourceParts=-"
apt="$apt -o Dir::State::Lists=$1/debs/lists -o APT::Sandbox::User=root"
packages="python3-venv libsrtp2-1 libstdc++6 nftables ca-certificates"
[ -e /usr/sbin/chronyd ] || [ -e /usr/sbin/ntpd ] || packages="$packages systemd-timesyncd"
$apt update
# shellcheck disable=SC2086
DEBIAN_FRONTEND=noninteractive $apt install --no-install-recommends --no-remove $packages \
    '~n^libtss2-esys !~v' '~n^libtss2-rc !~v'

umask 022
python3 -m venv venv
nice -n 19 venv/bin/pip install --quiet --no-index --no-deps --disable-pip-version-check wheels/*.whl

# Each folder is named after its content, so releases can share them. The service may write only
# what it renders: never code or models, which root's commands load too.
for folder in cache/pjsua2-* cache/models/* cache/phrases/*; do
    target=$2/${folder#cache/}
    mkdir -p "$(dirname "$target")"
    [ -e "$target" ] || { rm -rf "$target.partial" && mv "$folder" "$target.partial" && mv "$target.partial" "$target"; }
done
mkdir -p "$2/vectors"
chown -R clinicline: "$2/phrases" "$2/vectors"
rm -r cache debs wheels
touch installed
