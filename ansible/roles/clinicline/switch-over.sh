#!/bin/sh
# Usage: switch-over.sh RELEASE SECONDS [restart]
# Puts a release and the staged config in place. It is one script, so that losing the connection to
# the controller cannot leave the box half-way.
set -eu
trap '' HUP PIPE
etc=/etc/clinicline
current=/opt/clinicline/current
before=$(readlink "$current" || true)
backup=

if [ "$before" = "$1" ] && [ -z "${3-}" ] &&
    diff -qr --exclude database.cred --exclude 'unreadable-key*' --exclude firewall.nft $etc.next $etc >/dev/null; then
    echo unchanged
    exit
fi

take() {
    find $etc -mindepth 1 ! -type d ! -name database.cred ! -name 'unreadable-key*' ! -name firewall.nft -delete
    cp -a "$2"/. $etc
    ln -sfn "$1" "$current"
}

if [ -n "$before" ] && [ "$before" != "$1" ] && [ -e /var/lib/clinicline/data/clinicline.db ]; then
    backup=$(clinicline backup) # If this fails, nothing has been touched.
fi
systemctl stop clinicline # It waits for live calls.
systemctl stop clinicline-console
if [ -n "$backup" ]; then
    earlier=$backup
    backup=$(clinicline backup) && rm "$earlier" || backup=$earlier # With the calls that just ended.
fi
rm -rf $etc.before
cp -a $etc $etc.before
rm -f $etc.before/credentials/database.cred
take "$1" $etc.next

if systemctl start clinicline clinicline-console && clinicline status --wait "$2"; then
    [ -z "$before" ] || [ "$before" = "$1" ] ||
        find /opt/clinicline/releases -mindepth 1 -maxdepth 1 ! -path "$1" ! -path "$before" -exec rm -r {} +
    exit
fi
journalctl --unit clinicline --lines 8 --output cat --no-pager
if [ -n "$before" ]; then
    systemctl stop clinicline clinicline-console
    take "$before" $etc.before
    # Only a database that the old release can no longer open is replaced, and it is kept.
    [ -z "$backup" ] || clinicline calls list --limit 1 >/dev/null || clinicline restore "$backup"
    systemctl start clinicline clinicline-console
    echo "It was not healthy, and has been rolled back."
fi
exit 1
