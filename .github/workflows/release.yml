# On a tag such as v0.1.0: the program for each system as a release, and the site on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  program:
    strategy:
      matrix:
        include:
          # An older Linux, so that the program runs on its C library and on all later ones.
          - { runner: ubuntu-22.04, name: linux-x86_64 }
          - { runner: ubuntu-22.04-arm, name: linux-aarch64 }
          - { runner: windows-latest, name: windows-x86_64 }
          - { runner: macos-latest, name: macos-aarch64 }
          - { runner: macos-15-intel, name: macos-x86_64 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      NAME: narikin-${{ matrix.name }}
      # So that Windows needs no runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo install --locked --path crates/narikin --root built
      - run: built/bin/narikin bench --depth 8
      - name: Pack
        run: |
          mv built/bin "$NAME"
          cp README.md README.pt-BR.md LICENSE-APACHE LICENSE-MIT "$NAME"
          mkdir packed
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packed/$NAME.zip" "$NAME"
          else
            tar czf "packed/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: packed

  release:
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: narikin-*
          merge-multiple: true
      - run: sha256sum narikin-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: sudo apt-get update && sudo apt-get install -y clang llvm
      - run: scripts/site site
        env:
          NARIKIN_DOWNLOADS: ${{ github.server_url }}/${{ github.repository }}/releases/latest
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
