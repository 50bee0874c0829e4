# Publishing a release puts the static site on GitHub Pages, and attaches the three downloads to the release.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: scripts/package site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  pages:
    needs: site
    if: ${{ !github.event.release.prerelease }}
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  downloads:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64-win32
      - run: scripts/package windows
      - run: scripts/package macos
      - run: scripts/package linux
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: dist/deckdice-*
          if-no-files-found: error

  # Apart from the building, so that no code from a package runs with the right to write.
  attach:
    needs: downloads
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: downloads
      - run: gh release upload "$TAG" deckdice-* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
