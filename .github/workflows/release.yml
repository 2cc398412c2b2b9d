# On a tag such as v0.2.0: builds and tests the downloads of all three systems, then drafts a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  checks:
    runs-on: ubuntu-24.04
    # The tests make network namespaces, and use Debian 12's packages.
    container: &debian
      image: rust:1.95.0-bookworm
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the version
        run: test "v$(cargo pkgid -p sealbound | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: rustup component add clippy rustfmt
      - run: rustup component add rustfmt clippy
      - run: .ci/run

  build:
    strategy:
      matrix:
        system: [linux, windows]
    runs-on: ubuntu-24.04
    container: *debian
    steps:
      - uses: actions/checkout@v4
      - name: Build and test the downloads
        run: scripts/test-${{ matrix.system }}
        env:
          # Wine refuses a home folder that belongs to another user, as the runner's does.
          HOME: /root
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist/sealbound*
          if-no-files-found: error

  test-on-windows:
    needs: build
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          name: windows
          path: downloads
      - name: Install
        shell: pwsh
        run: Start-Process -Wait (Get-Item downloads/*-setup.exe).FullName /S
      - run: scripts/test-portable "$LOCALAPPDATA/Programs/Sealbound/sealbound.exe"
      - name: Uninstall
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA/Programs/Sealbound"
          Start-Process -Wait "$folder/uninstall.exe" /S
          if (Test-Path $folder) { throw "$folder is still there." }

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/dist macos
      - name: Unpack
        run: |
          ditto -x -k target/dist/*.zip "$RUNNER_TEMP"
          codesign --verify --strict "$RUNNER_TEMP/Sealbound.app"
      - run: scripts/test-portable "$RUNNER_TEMP/Sealbound.app/Contents/MacOS/sealbound"
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/dist/sealbound*
          if-no-files-found: error

  release:
    needs: [checks, build, test-on-windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum sealbound* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes sealbound* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
