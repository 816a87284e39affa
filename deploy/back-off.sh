#!/bin/sh
# Runs the bot, after ten seconds for each time that it was started in the last hour.
# Docker's own back-off forgets a process that lived ten seconds, and 1,000 logins in a day reset the token.
set -eu

starts="${TMPDIR:-/tmp}/durbar-starts"
mkdir -p "$starts"
find "$starts" -type f -mmin +60 -delete
seconds=$((10 * $(find "$starts" -type f | wc -l)))
mktemp "$starts/XXXXXX" >/dev/null

[ "$seconds" -eq 0 ] || echo "Restarted within the hour; waiting $seconds seconds." >&2
sleep "$seconds"
exec durbar
