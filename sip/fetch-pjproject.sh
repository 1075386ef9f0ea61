#!/bin/sh
# Usage: fetch-pjproject.sh SOURCE DIR. Leaves pjproject's source tree in DIR/tree.
# SOURCE is "debian", "upstream", or the path of a tarball.
set -eu
source=$1
mkdir -p "$2"
cd "$2"
rm -rf tree unpacking
mkdir unpacking

case $source in
debian)
    # Debian sid's signed asterisk source package carries pjproject. A private sources list and
    # state folder leave the machine's own package set-up alone.
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep '/debian/$' | head -n 1)
    if [ -z "$mirror" ]; then
        echo "apt has no Debian mirror here: pass --pjproject upstream, or a tarball" >&2
        exit 1
    fi
    mkdir -p lists/partial cache
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" >sid.list
    set -- -o "Dir::Etc::SourceList=$PWD/sid.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache"
    rm -f asterisk_*
    apt-get "$@" update --error-on=any
    apt-get "$@" source --download-only asterisk
    tar -xf asterisk_*.orig-Xpjproject.tar.* --strip-components=1 -C unpacking
    ;;
upstream)
    git clone --depth 1 --branch 2.17 https://github.com/pjsip/pjproject unpacking
    test "$(git -C unpacking rev-parse HEAD)" = 5a457451fa2712ba18e12b01738e8ff3af2b26fd
    ;;
*)
    tar -xf "$source" --strip-components=1 -C unpacking
    ;;
esac

version=$(sed -n 's/^export PJ_VERSION_M[AI][JN]OR *:= *//p' unpacking/version.mak | paste -sd.)
if ! dpkg --compare-versions "$version" ge 2.17; then
    echo "this is pjproject $version, and 2.17 or later is needed" >&2
    exit 1
fi
mv unpacking tree
