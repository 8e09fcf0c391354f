name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0  # some tests play against the first release
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Every check
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: The tests
        if: runner.os != 'Linux'
        run: python -m pip install -q -e ".[test]" && python -m pytest -q -n auto
      - name: The download
        run: PYTHON=python bash .ci/bundle
      - uses: actions/upload-artifact@v4
        with:
          name: naval-battle-${{ runner.os }}
          path: dist/*
