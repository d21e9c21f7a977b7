# A tag such as v0.1.0 makes the release files, and attaches them to a draft for a maintainer to publish.
name: release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: write

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
      - run: tools/release --tag "$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." target/dist/*
        env:
          GH_TOKEN: ${{ github.token }}
