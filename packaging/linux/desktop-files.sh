# shellcheck shell=bash
# Sourced by both Linux packages.

# write_desktop_files SHARE_FOLDER
write_desktop_files() {
  install -D -m 644 -t "$1/applications" packaging/linux/*.desktop
  install -D -m 644 -t "$1/mime/packages" packaging/linux/sealbound.xml
  install -D -m 644 -t "$1/icons/hicolor/scalable/apps" packaging/sealbound.svg
}
