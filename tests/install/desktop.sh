# shellcheck shell=bash
# Starts a window manager on $DISPLAY, moves to an empty home, and defines the steps that the games' scripts share.

fail() {
  echo "$*" >&2
  exit 1
}

# Repeats a command until it succeeds. The first argument says what is awaited.
within_a_minute() {
  local deadline=$((SECONDS + 60))
  until "${@:2}"; do
    if [[ $game ]] && has_ended "$game"; then
      fail "the game quit before it showed $1"
    fi
    ((SECONDS < deadline)) || fail "never saw $1"
    sleep 0.1
  done
}

has_focus() {
  [[ $(xdotool getactivewindow getwindowname 2>/dev/null) == Downstack ]]
}

has_ended() {
  ! kill -0 "$1" 2>/dev/null
}

start_game() {
  "$@" &
  game=$!
  within_a_minute "its window" has_focus
}

close_game() {
  local closing=$game
  game=
  xdotool key alt+F4
  within_a_minute "the game close" has_ended "$closing"
  wait "$closing" || fail "the game closed with status $?"
}

clean_up() {
  # shellcheck disable=SC2046 # A word for each job.
  kill $(jobs -p) 2>/dev/null || true
  wait
  rm -rf "$scratch"
}

game=
scratch=$(mktemp -d)
trap clean_up EXIT
mkdir "$scratch/home"
cd "$scratch/home" || exit

HOME=$scratch openbox --startup "touch $scratch/ready" >/dev/null 2>&1 &
within_a_minute "the window manager" test -e "$scratch/ready"
