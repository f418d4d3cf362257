#!/bin/sh
# Plays FOLDER/run.level in a real terminal on $DISPLAY, with real key events and the X server's
# own auto-repeat, and leaves FOLDER/run.replay. KEYS are commands for xdotool. FOLDER/window.png is
# the window after them, with the terminal's default background set to #123456.
#
#     drive.sh FOLDER KEYS xterm|kitty|konsole [tmux]
set -eu
folder=$1 keys=$2 terminal=$3 multiplexer=${4:-}

wait_until() {
    tries=0
    until "$@" 2>/dev/null; do
        tries=$((tries + 1))
        if [ "$tries" -gt 150 ]; then
            echo "drive.sh: gave up waiting for: $*" >&2
            exit 1
        fi
        sleep 0.1
    done
}

game_has_the_terminal() {
    stty -a <"$(cat "$folder/tty")" | grep -q -e -icanon
}

rm -f "$folder/tty" "$folder/ended" "$folder/run.replay"
set -- sh -c 'printf "\033]11;#123456\007"; tty >"$0/tty"
    "$TILDEHOP" --record "$0/run.replay" "$0/run.level"; : >"$0/ended"' \
    "$folder"
if [ "$multiplexer" ]; then
    set -- tmux -S "$folder/tmux" -f /dev/null set -g exit-unattached on ';' new-session "$@"
fi
case $terminal in
xterm) xterm -e "$@" & ;;
kitty) LIBGL_ALWAYS_SOFTWARE=1 kitty --config NONE "$@" & ;;
konsole) konsole --nofork --hide-menubar --hide-tabbar -e "$@" & ;;
esac
terminal_process=$!
trap 'kill "$terminal_process" 2>/dev/null && wait "$terminal_process" || true' EXIT

wait_until game_has_the_terminal
window=$(xdotool search --sync --onlyvisible --class "$terminal")

# One command, so that starting processes does not disturb the timing.
xdotool windowfocus --sync "$window" sleep 1 $keys
import -window "$window" "$folder/window.png"
xdotool key ctrl+c
wait_until test -e "$folder/ended"
