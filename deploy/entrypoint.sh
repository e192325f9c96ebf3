#!/bin/sh
# Runs keycard in a container, and holds a crash loop to 720 logins a day.
#
# Discord resets a token that logs in over 1,000 times a day, and each shard logs in. Docker's own
# back-off stops at a minute and is forgotten after 10 seconds of running, so a run that ends
# early waits here. A crash after a long run is restarted at once.
[ "$1" = run ] || exec keycard "$@"

started=$(date +%s)
keycard "$@" &
trap 'kill $!; wait $!; exit $?' TERM INT
wait $!
status=$?

rest=$((started + 120 * ${KEYCARD_SHARD_COUNT:-1} - $(date +%s)))
if [ "$rest" -gt 0 ]; then
    sleep "$rest" &
    trap 'kill $!; exit $status' TERM INT
    echo "Keycard ended with status $status. Waiting $rest s before it may start again." >&2
    wait $!
fi
exit "$status"
