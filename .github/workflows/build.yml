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
        # A Linux bundle runs on systems as new as the one that built it, or newer.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Qt's libraries, and run every check
        if: runner.os == 'Linux'
        run: |
          mapfile -t packages < <(cd packaging && python -c 'import start; print(*start.QT_LIBRARIES.values(), sep="\n")')
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends "${packages[@]}"
          bash .ci/run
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
