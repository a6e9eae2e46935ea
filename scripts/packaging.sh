# shellcheck shell=bash disable=SC2034 # The variables are for the script that sources this.
# The start of each packaging script: reads its arguments, moves to the checkout and makes a scratch folder.
umask 022

case $#:${1:-} in
  0:) programs= ;;
  2:--from) programs=$(realpath -e "$2") ;;
  *) echo "usage: $0 [--from DIR]" >&2 && exit 2 ;;
esac
checkout=$(cd "$(dirname "$0")/.." && pwd)
target=$(realpath -m "${CARGO_TARGET_DIR:-$checkout/target}")
cd "$checkout" || exit

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
version=$(cargo pkgid -p downstack | sed 's/.*[#@]//')
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}

# Builds the game and the server, with the further options given.
build_release() {
  # Panic messages hold the paths of sources, which would name the builder's home.
  CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"$'\x1f'"--remap-path-prefix=$target=target" \
    cargo build --release --locked -p downstack -p downstack-server "$@"
}
