name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        shell: bash
        run: python -m pip install -e ".[test]" && python -m pytest -n auto

  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux that will stay on offer, since the executable needs a C library as new as its builder's.
        os: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python .ci/package
      - name: Keep the permission to execute, which an artifact loses
        if: runner.os != 'Windows'
        run: tar -C dist -cf dist/ratmaze.tar ratmaze && rm dist/ratmaze
      - uses: actions/upload-artifact@v6
        with:
          name: ratmaze-${{ runner.os }}-${{ runner.arch }}
          path: dist/
          if-no-files-found: error
