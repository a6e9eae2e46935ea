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
  libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri
)
to_test=(xvfb xdotool openbox shellcheck)
# Looked for by command, since on Ubuntu these names stand for a snap.
command -v chromium >/dev/null || to_test+=(chromium)
command -v chromedriver >/dev/null || to_test+=(chromium-driver)

install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -x 'install ok installed' >/dev/null || missing+=("$package")
  done
  if ((${#missing[@]} == 0)); then
    return
  fi
  echo "Installing with apt-get: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

if ! command -v cargo >/dev/null; then
  echo "cargo was not found. Install Rust from https://rustup.rs and try again." >&2
  exit 1
fi

manifest=$(dirname "$0")/Cargo.toml
if [[ ${1:-} == test ]]; then
  install_missing "${to_play[@]}" "${to_test[@]}"
  exec cargo test --manifest-path "$manifest" --locked "${@:2}"
fi
install_missing "${to_play[@]}"
exec cargo run --manifest-path "$manifest" --locked --release -- "$@"
