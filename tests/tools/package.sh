#!/bin/sh
# Installs the game from the tarball and from a clone, deletes the source, and runs what is left.
# Usage: package.sh TARBALL
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset MAKEFLAGS MAKELEVEL
jobs=-j$(getconf _NPROCESSORS_ONLN)

fail() {
    echo "package: $*" >&2
    exit 1
}

install_and_run() {
    root="$work/staged root"
    make -s "$jobs" -C "$1" install DESTDIR="$root" PREFIX=/opt/games
    make -s -C "$1" install PREFIX="$work/undone"
    make -s -C "$1" uninstall PREFIX="$work/undone"
    [ -z "$(find "$work/undone" -type f)" ] || fail "uninstall left files behind"
    rm -rf "$1"

    cd "$root/opt/games"
    for page in man6/tildehop.6 man7/tildehop-making.7 man7/tildehop-hosting.7 \
        man5/tildehop-level.5 man5/tildehop-replay.5; do
        [ -s "share/man/$page" ] || fail "$page was not installed"
    done
    bash -n share/bash-completion/completions/tildehop
    zsh -n share/zsh/site-functions/_tildehop
    fish -n share/fish/vendor_completions.d/tildehop.fish
    bin/tildehop --solve share/tildehop/examples >/dev/null
    printf 'M--F\nXXXX\n' | bin/tildehop --legend mario-ai --check /dev/stdin

    # The campaign's first level, on a real terminal.
    screen="tmux -S $work/tmux"
    HOME=$work $screen -f /dev/null new-session -d -x 80 -y 24 bin/tildehop
    for step in 'Level map' 'go on' 'deaths'; do
        tries=0
        until $screen capture-pane -p | grep -q "$step"; do
            [ $((tries += 1)) -lt 200 ] || { $screen kill-server; fail "never showed: $step"; }
            sleep 0.1
        done
        $screen send-keys Enter
    done
    $screen kill-server
    cd "$work"
    rm -rf "$root"
}

# An unpacked release has no repository to clone.
[ ! -e .git ] || git clone -q . "$work/clone"
tar -xzf "$1" -C "$work"
make -s -C "$work"/tildehop-* check | tail -n 1 | grep ', 0 failed' || fail "the tarball fails its tests"
install_and_run "$work"/tildehop-*
echo "package: the tarball installs and runs"
if [ -d "$work/clone" ]; then
    install_and_run "$work/clone"
    echo "package: a clone installs and runs"
fi
