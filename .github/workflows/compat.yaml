# Older MetalLB versions and Envoy Gateway take too long to build for every change.
name: Compatibility

on:
  schedule:
  - cron: "17 3 * * 1"
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

jobs:
  compat:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
    - uses: actions/checkout@v4
    - uses: actions/setup-go@v5
      with:
        go-version-file: go.mod
        cache-dependency-path: "**/go.sum"
    - uses: actions/cache@v4
      with:
        path: bin/tools
        key: compat-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('test/kit/tools/**', 'Makefile') }}
        restore-keys: compat-${{ runner.os }}-${{ runner.arch }}-
    - name: Allow the user namespaces that Envoy Gateway runs in
      run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
    - run: make test-compat
