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
      - uses: actions/checkout@v6
      - run: rustup update --no-self-update stable && rustup default stable
      - run: cargo test --locked
      - if: runner.os != 'Linux'
        run: cargo build --locked --release
      # A binary needs the glibc that it was built with. This is that of Ubuntu 22.04, as on Gradescope.
      - if: runner.os == 'Linux'
        run: >
          docker run --rm --volume "$PWD:/source" --volume "$(rustc --print sysroot):/rust:ro"
          --workdir /source --env PATH=/rust/bin:/usr/bin:/bin
          buildpack-deps:jammy cargo build --locked --release
      - run: test "$(target/release/dungeon solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]')" = 7
      - run: cp target/release/dungeon${{ matrix.suffix }} dungeon-${{ matrix.system }}${{ matrix.suffix }}
      - uses: actions/upload-artifact@v7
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
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload --clobber "$GITHUB_REF_NAME" dungeon-*
