#!/bin/sh
# A script, because macOS calls an unsigned application "damaged" if its main program has a signature of its
# own, and on Apple silicon every compiled program must have one.
exec "$(dirname "$0")/python" -I -B -m deckdice.desktop "$@"
