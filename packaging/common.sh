# shellcheck shell=bash disable=SC2034
# Sourced from the repository's root: where the downloads are built, and what all of them share.
# The Mac scripts use it too, so it keeps to bash 3 and to the flags of BSD's tools.
source scripts/install-dependencies.sh
require_rust
umask 022

TARGET=$(mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "${CARGO_TARGET_DIR:-target}" && pwd -P)
VERSION=$(cargo pkgid --locked -p sealbound | sed 's/.*[#@]//')
PROCESSOR=$(uname -m | sed s/arm64/aarch64/)
readonly TARGET VERSION PROCESSOR
readonly DIST=$TARGET/dist
# Left to itself, cargo would put the profile's own files among the downloads.
readonly DIST_BUILD=$TARGET/dist-build
readonly DIST_FLAGS=(--profile dist --locked --target-dir "$DIST_BUILD")

readonly WINDOWS=x86_64-pc-windows-gnu
readonly WINDOWS_BUILD=$DIST_BUILD/$WINDOWS/dist
readonly WINDOWS_ZIP=$DIST/sealbound-$VERSION-windows.zip
readonly WINDOWS_INSTALLER=$DIST/sealbound-$VERSION-windows-setup.exe

readonly LINUX=$PROCESSOR-unknown-linux-gnu
# As in Debian 11 and Ubuntu 20.04.
readonly OLDEST_GLIBC=2.31
readonly LINUX_GAME=$DIST_BUILD/$LINUX/dist/sealbound
readonly LINUX_ARCHIVE=$DIST/sealbound-$VERSION-linux-$PROCESSOR.tar.xz

mkdir -p "$DIST"
WORK=$(mktemp -d)
readonly WORK
trap 'rm -rf "$WORK"' EXIT

fail() {
  echo "$*" >&2
  exit 1
}

debian_package() {
  echo "$DIST/sealbound_${VERSION}_$(dpkg --print-architecture).deb"
}

# write_licences RUST_TARGET FOLDER
write_licences() {
  mkdir -p "$2"
  cp LICENSE-MIT "$2/MIT.txt"
  cp LICENSE-APACHE "$2/Apache-2.0.txt"
  cp docs/credits.md "$2/credits.txt"
  python3 packaging/library_licences.py "$1" >"$2/libraries.txt"
}
