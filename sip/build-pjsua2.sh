#!/bin/sh
# Usage: build-pjsua2.sh TREE PYTHON OUT. Builds the pjsua2 module for PYTHON into OUT.
# Run again after an interruption, it carries on from the objects already compiled.
set -eu
recipe=$(dirname "$(readlink -f "$0")")
python=$2
out=$3
cd "$1"

if [ ! -e configured ]; then
    cp "$recipe/config_site.h" pjlib/include/pj/config_site.h
    # Debian's copy leaves out this proprietary driver's source.
    sed -i 's/bdimad_dev\.o//' pjmedia/build/Makefile
    # Without NDEBUG, a failed assertion in one call would abort every call.
    CFLAGS="-O2 -fPIC -DNDEBUG" CXXFLAGS="-O1 -fPIC -DNDEBUG" ./configure \
        --with-external-srtp --enable-epoll \
        --disable-sound --disable-video --disable-resample --disable-upnp --disable-libuuid \
        --disable-speex-aec --disable-speex-codec --disable-gsm-codec --disable-ilbc-codec \
        --disable-g722-codec --disable-g7221-codec --disable-l16-codec --disable-opus \
        --disable-silk --disable-bcg729 --disable-opencore-amr --disable-lyra \
        --disable-libyuv --disable-libwebrtc
    touch configured
fi
for part in pjlib pjlib-util pjnath pjmedia pjsip; do
    make -C "$part/build" -j"$(nproc)" lib
done

cd pjsip-apps/src/swig/python
make pjsua2_wrap.cpp
CFLAGS=-g0 CXXFLAGS=-g0 "$python" setup.py build --build-lib "$out"
