name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle runs on systems as new as the one that built it, or newer,
          # so it is built in a container that is older than the runner.
          - os: ubuntu-latest
            container: ubuntu:22.04
          - os: windows-latest
          - os: macos-latest # Apple silicon
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - name: Install what the container lacks
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends binutils ca-certificates git libreadline8 libsqlite3-0
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Run every check
        if: runner.os == 'Linux'
        run: bash .ci/run # as root, it installs Qt's libraries without asking
      - name: Run the tests
        if: runner.os != 'Linux'
        run: python packaging/start.py test
      - name: Build the bundle, and try it
        run: python packaging/start.py bundle
      - uses: actions/upload-artifact@v4
        with:
          name: gmdesk-${{ runner.os }}
          path: dist/gmdesk-*
          if-no-files-found: error
