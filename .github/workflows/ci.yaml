name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
    - uses: actions/checkout@v4
    - uses: actions/setup-go@v5
      with:
        go-version-file: go.mod
        cache-dependency-path: "**/go.sum"
    # install.sh replaces any tool whose pin has changed, so an older cache is a good start.
    - uses: actions/cache@v4
      with:
        path: bin/tools
        key: tools-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('test/kit/tools/**', 'Makefile') }}
        restore-keys: tools-${{ runner.os }}-${{ runner.arch }}-
    - name: Allow the user namespaces that MetalLB's webhook is tested in
      run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
    - run: bash .ci/run
      env:
        SUDO: sudo
