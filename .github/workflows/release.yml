# Pushing a tag such as v0.2.0 makes a release, with a binary for each system and the playground's one file.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    uses: ./.github/workflows/tests.yml

  binary:
    strategy:
      matrix:
        include:
          # With musl, one binary runs on every Linux.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Pack it with the manual and the examples
        run: |
          mkdir cubec dist
          cp -R README.md LICENSE src/cli/png/fonts/LICENSE-* docs examples cubec
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/cubec.exe" cubec
            7z a "dist/cubec-$TARGET.zip" cubec
          else
            cp "target/$TARGET/release/cubec" cubec
            tar -czf "dist/cubec-$TARGET.tar.gz" cubec
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  playground:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          package-manager-cache: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: npm run --prefix src/web build
      - run: cp target/playground/index.html cubec-playground.html
      - uses: actions/upload-artifact@v7
        with:
          name: playground
          path: cubec-playground.html

  release:
    needs: [test, binary, playground]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
