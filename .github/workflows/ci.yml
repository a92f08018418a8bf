name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    # The script installs Debian's database servers as root, and makes a network namespace.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --privileged
    steps:
      - uses: actions/checkout@v4
        with:
          # The install tests clone this checkout.
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
