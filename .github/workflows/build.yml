name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  notices:  # every download needs these, and only apt can fetch them
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - run: apt-get update -qq && apt-get install -y -qq python3 && python3 .ci/bundling/notices.py
      - uses: actions/upload-artifact@v7
        with:
          name: notices
          path: dist/notices

  build:
    needs: notices
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-latest, macos-latest]  # a newer Ubuntu needs a newer glibc
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0  # some tests play against the first release
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Every check
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: The tests
        if: runner.os != 'Linux'
        run: python -m pip install -q -e ".[test]" && python -m pytest -q -n auto
      - uses: actions/download-artifact@v8
        with:
          name: notices
          path: dist/notices
      - name: The download  # on Linux its check opens a window, with the Xvfb that .ci/run installed
        run: PYTHON=python bash .ci/bundle
      - uses: actions/upload-artifact@v7
        with:
          name: naval-battle-${{ runner.os }}
          path: dist/naval-battle-*
