#!/usr/bin/env bash
# Installs the system packages that are missing, saying so first, and then calls cargo.
#
#   ./downstack.sh [ARGUMENTS]       build and start the game
#   ./downstack.sh test [ARGUMENTS]  run all tests
set -euo pipefail

to_play=(
  gcc libc6-dev pkg-config libudev-dev libasound2-dev
  libx11-6 libx11-xcb1 libxcb1 libxcursor1 libxi6 libxkbcommon0 libxkbcommon-x11-0
  libwayland-client0 libwayland-egl1
  libfontconfig1
  libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri
)
to_test=(xvfb xdotool openbox x11-xkb-utils sway grim wl-clipboard dbus-daemon zenity shellcheck nginx openssl)
to_test+=(fonts-dejavu-core fonts-wqy-microhei)
# Looked for by command, since on Ubuntu these names stand for a snap.
command -v chromium >/dev/null || to_test+=(chromium)
command -v chromedriver >/dev/null || to_test+=(chromium-driver)

if ! command -v cargo >/dev/null; then
  echo "cargo was not found. Install Rust from https://rustup.rs and try again." >&2
  exit 1
fi

checkout=$(dirname "$0")
if [[ ${1:-} == test ]]; then
  "$checkout/scripts/install-missing" "${to_play[@]}" "${to_test[@]}"
  exec cargo test --manifest-path "$checkout/Cargo.toml" --locked "${@:2}"
fi
"$checkout/scripts/install-missing" "${to_play[@]}"
exec cargo run --manifest-path "$checkout/Cargo.toml" --locked --release -- "$@"
