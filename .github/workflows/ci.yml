name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu's browsers come as snaps, which their drivers cannot start.
    container:
      image: golang:1.26-bookworm
      # Nothing else would reap the processes that tests end, and browsers need more shared memory than 64 MB.
      options: --init --shm-size 1g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      # The scripts install the linters and geckodriver with it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      # The container's user does not own the checkout, and Go asks git for the version.
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
        env:
          # The job runs as root with another user's home, where Firefox refuses to start.
          HOME: /root
