name: Release

on:
  push:
    tags: ["v[0-9]+.*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: taiki-e/create-gh-release-action@v1
        with:
          changelog: CHANGELOG.md
          token: ${{ secrets.GITHUB_TOKEN }}

  archives:
    needs: release
    strategy:
      fail-fast: false
      matrix:
        # An old Linux builds for the C library that a Raspberry Pi has.
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: universal-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      # Windows then needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - name: Collect the licences of the libraries
        run: |
          cargo install --locked cargo-bundle-licenses
          cargo bundle-licenses --format yaml --output THIRD-PARTY-LICENSES.yaml
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: hangman
          target: ${{ matrix.target }}
          locked: true
          include: README.md,LICENSE-APACHE,LICENSE-MIT,THIRD-PARTY-LICENSES.yaml,words/SCOWL-NOTICE
          checksum: sha256
          token: ${{ secrets.GITHUB_TOKEN }}
