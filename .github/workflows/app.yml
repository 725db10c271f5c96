name: App

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python .dev/run.py test
        env:
          PYTHONUTF8: "1" # the tests write their own files without naming an encoding

  build:
    strategy:
      fail-fast: false
      matrix:
        # Not the latest Ubuntu, because the app needs the glibc that it was built on, or a newer one.
        system: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build, and play in a real window
        if: runner.os == 'Linux'
        run: bash .ci/run app
      - name: Build
        if: runner.os != 'Linux'
        run: python .dev/run.py build
      - name: Try the commands
        if: runner.os != 'Linux'
        run: python .dev/run.py smoke
      - uses: actions/upload-artifact@v6
        with:
          name: casino-royal-${{ runner.os }}-${{ runner.arch }}
          path: dist/casino-royal-*
          if-no-files-found: error
      - name: Keep the screen of a failure
        if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: failure-${{ runner.os }}-${{ runner.arch }}
          path: smoke-failure.png
          if-no-files-found: ignore
