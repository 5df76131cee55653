name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, system: linux-x86_64, suffix: "" }
          - { os: macos-latest, system: macos-arm64, suffix: "" }
          - { os: windows-latest, system: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update --no-self-update stable && rustup default stable
      - run: cargo test --locked
      - run: test "$(cargo run --locked --release -- solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]')" = 7
      - run: cp target/release/dungeon${{ matrix.suffix }} dungeon-${{ matrix.system }}${{ matrix.suffix }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dungeon-${{ matrix.system }}${{ matrix.suffix }}
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload --clobber "$GITHUB_REF_NAME" dungeon-*
