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

  release:
    needs: ci
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      VERSION: ${{ github.ref_name }}
      IMAGE: ${{ vars.IMAGE_REPOSITORY }}:${{ github.ref_name }}
    steps:
    - uses: actions/checkout@v4
    - uses: actions/setup-go@v5
      with:
        go-version-file: go.mod
    - run: make dist
    - name: Push the image
      env:
        REGISTRY_USER: ${{ secrets.REGISTRY_USER }}
        REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
      run: |
        docker login "${IMAGE%%/*}" --username "$REGISTRY_USER" --password-stdin <<<"$REGISTRY_PASSWORD"
        make image PUSH=1
    - name: Publish the archives and manifests
      env:
        GH_TOKEN: ${{ github.token }}
      run: gh release create "$VERSION" --verify-tag --generate-notes dist/*
