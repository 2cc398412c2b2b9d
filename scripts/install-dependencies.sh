# shellcheck shell=bash
# Sourced by the other scripts: the Debian packages and tools that they need, and how to install them.

readonly BUILD_PACKAGES=(build-essential pkg-config libasound2-dev)
readonly PLAY_PACKAGES=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1)
readonly CJK_FONT_PACKAGE=fonts-wqy-microhei
# For the simulated internet, which a benchmark uses too.
readonly INTERNET_PACKAGES=(iproute2 nftables vde-switch vde-wirefilter miniupnpd-nftables coturn dnsmasq-base)
# For the second verifier, the window tests, and the network tests.
readonly TEST_PACKAGES=(
  python3-nacl
  xvfb xdotool xclip weston libvulkan-dev pulseaudio-utils libasound2-plugins
  at-spi2-core gir1.2-atspi-2.0 python3-gi
  "${INTERNET_PACKAGES[@]}" tcpdump socat avahi-daemon avahi-utils dbus
)
readonly CARGO_DENY_VERSION=0.19.0 CARGO_FUZZ_VERSION=0.13.2
# tests/src/internet/relay_server.rs looks for this version.
readonly IROH_RELAY_VERSION=1.4.1
readonly ZIGBUILD_VERSION=0.24.1 ZIG_VERSION=0.15.2

# Prints the font package, unless some font already covers Chinese.
cjk_font_if_lacking() {
  if ! command -v fc-list >/dev/null || [ -z "$(fc-list :lang=zh-cn)" ]; then
    echo "$CJK_FONT_PACKAGE"
  fi
}

# install_missing PACKAGE...
install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If a step fails, install what your system calls: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing the missing system packages: ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" bash -c "$(declare -f install_without_services); install_without_services \"\$@\"" - "${missing[@]}" >&2
}

# The tests start their own router, STUN server and mDNS browser. Installing those must neither
# start them on this machine, nor enable them for its next boot, nor remove its own.
install_without_services() {
  local policy=/usr/sbin/policy-rc.d package service status=0
  if [ ! -e "$policy" ]; then
    trap "rm -f $policy" EXIT
    printf '#!/bin/sh\nexit 101\n' >"$policy"
    chmod +x "$policy"
  fi
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends --no-remove "$@" || status=$?
  for package in "$@"; do
    case $package in
      avahi-daemon | coturn | miniupnpd-nftables) service=${package%-nftables} ;;
      *) continue ;;
    esac
    systemctl disable "$service" 2>/dev/null || true
  done
  return "$status"
}

# Puts PulseAudio's server on the PATH. Its package conflicts with PipeWire's, which most desktops
# have, so it is unpacked in the target folder and only its libraries are installed.
require_pulseaudio() {
  if command -v pulseaudio >/dev/null || ! command -v apt-get >/dev/null; then
    return
  fi
  local folder needed modules core
  folder=$(readlink -m "${CARGO_TARGET_DIR:-target}/tools/pulseaudio")
  mapfile -t needed < <(apt-cache depends --important pulseaudio | awk '$1 == "Depends:" && $2 ~ /^lib/ { print $2 }')
  install_missing "${needed[@]}"
  rm -rf "$folder"
  mkdir -p "$folder/bin"
  (cd "$folder" && apt-get download -qq -o APT::Sandbox::User="$(id -un)" pulseaudio && dpkg-deb --extract ./*.deb .)
  modules=$(find "$folder" -name module-null-sink.so -printf %h)
  core=$(find "$folder" -name 'libpulsecore-*.so' -printf %h)
  printf '#!/bin/bash\nLD_LIBRARY_PATH=%q exec %q --dl-search-path=%q "$@"\n' \
    "$core:$modules" "$folder/usr/bin/pulseaudio" "$modules" >"$folder/bin/pulseaudio"
  chmod +x "$folder/bin/pulseaudio"
  PATH=$PATH:$folder/bin
}

require_rust() {
  command -v cargo >/dev/null && return
  echo "Sealbound needs Rust 1.95 or later, and cargo is not on the PATH. See https://rustup.rs." >&2
  exit 1
}

# Puts cargo-deny on the PATH. Unless it is there already, it is installed in the target folder.
require_cargo_deny() {
  command -v cargo-deny >/dev/null && return
  local folder
  folder=$(readlink -m "${CARGO_TARGET_DIR:-target}/tools/cargo-deny-$CARGO_DENY_VERSION")
  if [ ! -x "$folder/bin/cargo-deny" ]; then
    echo "Installing cargo-deny $CARGO_DENY_VERSION in $folder" >&2
    # conda-forge has it ready built, which saves some minutes of compiling.
    if ! command -v micromamba >/dev/null ||
      ! micromamba create -q -y -p "$folder" --override-channels -c conda-forge "cargo-deny=$CARGO_DENY_VERSION"; then
      cargo install --locked --root "$folder" --version "$CARGO_DENY_VERSION" cargo-deny
    fi
  fi
  PATH=$PATH:$folder/bin
}

# Puts cargo-fuzz on the PATH in the same way.
require_cargo_fuzz() {
  command -v cargo-fuzz >/dev/null && return
  local folder
  folder=$(readlink -m "${CARGO_TARGET_DIR:-target}/tools/cargo-fuzz-$CARGO_FUZZ_VERSION")
  [ -x "$folder/bin/cargo-fuzz" ] ||
    cargo install --locked --debug --root "$folder" --version "$CARGO_FUZZ_VERSION" cargo-fuzz
  PATH=$PATH:$folder/bin
}

# Installs the relay server in the target folder, unless it is on the PATH. The tests look in both.
require_iroh_relay() {
  command -v iroh-relay >/dev/null && return
  local folder=${CARGO_TARGET_DIR:-target}/tools/iroh-relay-$IROH_RELAY_VERSION
  [ ! -x "$folder/bin/iroh-relay" ] || return 0
  echo "Installing iroh-relay $IROH_RELAY_VERSION in $folder" >&2
  # Unoptimised, it compiles sooner and is fast enough for a few games.
  cargo install --locked --debug --config profile.dev.debug=false --root "$folder" \
    --version "$IROH_RELAY_VERSION" --features server iroh-relay
}

# require_rust_target TARGET
require_rust_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1"
}

# Puts cargo-zigbuild on the PATH, with the zig that has the C headers of old glibcs and of macOS.
require_zigbuild() {
  local folder
  folder=$(readlink -m "${CARGO_TARGET_DIR:-target}/tools/zigbuild-$ZIGBUILD_VERSION-$ZIG_VERSION")
  if [ ! -x "$folder/bin/cargo-zigbuild" ]; then
    echo "Installing cargo-zigbuild $ZIGBUILD_VERSION and zig $ZIG_VERSION in $folder" >&2
    install_missing python3-venv
    python3 -m venv "$folder"
    "$folder/bin/pip" install -q "cargo-zigbuild==$ZIGBUILD_VERSION" "ziglang==$ZIG_VERSION" >&2
  fi
  PATH=$folder/bin:$PATH
}
