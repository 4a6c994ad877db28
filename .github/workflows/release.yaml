# Publishes a tag. It needs the repository variable IMAGE_REPOSITORY, in the form REGISTRY/NAME, and
# the secrets REGISTRY_USER and REGISTRY_PASSWORD.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yaml

  compat:
    uses: ./.github/workflows/compat.yaml

  release:
    needs: [ci, compat]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      VERSION: ${{ github.ref_name }}
      IMAGE: ${{ vars.IMAGE_REPOSITORY }}:${{ github.ref_name }}
    steps:
    - uses: actions/checkout@v4
    # go.mod names the oldest Go that will do, and a release needs the newest patch of that series.
    - id: go
      run: sed -nE 's/^go ([0-9]+\.[0-9]+).*/series=\1/p' go.mod >>"$GITHUB_OUTPUT"
    - uses: actions/setup-go@v5
      with:
        go-version: ${{ steps.go.outputs.series }}.x
        check-latest: true
    - run: make dist
    - name: Push the image and the chart
      env:
        REGISTRY_USER: ${{ secrets.REGISTRY_USER }}
        REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
      run: |
        docker login "${IMAGE%%/*}" --username "$REGISTRY_USER" --password-stdin <<<"$REGISTRY_PASSWORD"
        make image PUSH=1
        bin/tools/helm registry login "${IMAGE%%/*}" --username "$REGISTRY_USER" --password-stdin <<<"$REGISTRY_PASSWORD"
        bin/tools/helm push "dist/ipclaim-${VERSION#v}.tgz" "oci://${IMAGE%/*}/charts"
    - name: Publish the archives and manifests
      env:
        GH_TOKEN: ${{ github.token }}
      run: gh release create "$VERSION" --verify-tag --generate-notes --prerelease=${{ contains(github.ref_name, '-') }} dist/*
