#!/bin/sh
# Usage: build-bundle.sh PROFILE OUT.tar [PJPROJECT]
# Packs everything that a box needs, so that it can be installed with no internet. Run it on the
# same distribution, release and architecture as the box. Run again, it rebuilds only what changed.
set -eu
profile=$1
out=$(realpath -m "$2")
work=$out.work
project=$(dirname "$(dirname "$(readlink -f "$0")")")
sh "$project/appliance/resources/build-tools.sh"
[ -e "$work/venv" ] || python3 -m venv "$work/venv"
pip="$work/venv/bin/pip --quiet --disable-pip-version-check"
# shellcheck disable=SC1091
system=$(. /etc/os-release && echo "$ID-$VERSION_ID-$(uname -m)")

# Built for any recent CPU, not this one. pip's own cache would ignore these options.
export CMAKE_ARGS="-DLLAVA_BUILD=OFF -DGGML_OPENMP=OFF -DGGML_NATIVE=OFF"
[ "$profile" != gpu ] || CMAKE_ARGS="$CMAKE_ARGS -DGGML_CUDA=on"
llama=$(grep '^llama-cpp-python==' "$project/requirements.lock")
compiled=$work/llama-$(echo "$llama $CMAKE_ARGS" | sha256sum | cut -c -12)
if ! ls "$compiled"/*.whl >/dev/null 2>&1; then
    echo "Compiling llama-cpp-python. It takes about five minutes."
    $pip wheel --no-cache-dir --no-deps --wheel-dir "$compiled" "$llama"
fi

bundle=$work/bundle
rm -rf "$bundle"
mkdir -p "$bundle/debs/partial"
$pip wheel --wheel-dir "$bundle/wheels" --constraint "$project/requirements.lock" \
    "$compiled"/*.whl "$project"
$pip install --no-index --no-deps "$bundle"/wheels/*.whl
$pip install --no-index --no-deps --force-reinstall "$bundle"/wheels/clinicline-*.whl
[ -z "${3-}" ] || set -- "$1" "$2" --pjproject "$3"
shift 2
"$work/venv/bin/clinicline" setup --profile "$profile" "$@"
"$work/venv/bin/python" -P -m appliance.setup.copy_profile "$profile" "$bundle/cache"

# Every package that these need, whatever this machine already has.
apt-get --quiet=2 -o Dir::State::status=/dev/null -o Dir::Cache::archives="$bundle/debs" \
    -o Debug::NoLocking=1 -o APT::Sandbox::User=root install --download-only \
    --no-install-recommends python3-venv libsrtp2-1 libstdc++6 nftables systemd-timesyncd ca-certificates \
    '~n^libtss2-esys !~v' '~n^libtss2-rc !~v'
(cd "$bundle/debs" && dpkg-scanpackages . >Packages 2>/dev/null)

echo "$system $profile" >"$bundle/built-for"
tar --create --file "$out" --directory "$bundle" --owner 0 --group 0 --mode go=u-w .
rm -r "$bundle"
echo "Wrote $out"
