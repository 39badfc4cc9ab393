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
        # musl makes a static binary, which needs no particular C library.
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl, image: amd64 }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, image: arm64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: universal-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      # Windows then needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      CC_aarch64_unknown_linux_musl: musl-gcc
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - if: matrix.image
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - name: Collect the licences of the libraries
        run: |
          cargo install --locked cargo-bundle-licenses
          cargo bundle-licenses --format yaml --output THIRD-PARTY-LICENSES.yaml
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: hangman
          target: ${{ matrix.target }}
          locked: true
          build-tool: cargo
          include: README.md,LICENSE-APACHE,LICENSE-MIT,THIRD-PARTY-LICENSES.yaml,words/SCOWL-NOTICE
          checksum: sha256
          token: ${{ secrets.GITHUB_TOKEN }}
      - name: Publish an image with the same binary
        if: matrix.image
        env:
          GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          ARCHIVE: hangman-image-${{ matrix.image }}.tar.gz
        run: |
          install -D target/${{ matrix.target }}/release/hangman dist/hangman
          docker build -f deploy/Dockerfile --build-context binary=dist -t hangman:latest -t "hangman:${GITHUB_REF_NAME#v}" .
          docker run --rm hangman --version
          docker save hangman | gzip > "$ARCHIVE"
          gh release upload "$GITHUB_REF_NAME" "$ARCHIVE"
