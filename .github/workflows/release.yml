name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - name: Build the archives
        run: |
          for target in linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64; do
            GOOS=${target%/*} GOARCH=${target#*/} scripts/package "$GITHUB_REF_NAME"
          done
          cd dist
          sha256sum -- *.tar.gz >SHA256SUMS
      - name: Publish them, with this version's part of the changelog
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk -v version="$GITHUB_REF_NAME" '/^## / { wanted = ($2 == version); next } wanted' CHANGELOG.md >notes.md
          grep -q . notes.md || { echo "CHANGELOG.md has no heading for $GITHUB_REF_NAME"; exit 1; }
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md dist/*
