name: CI
on:
  pull_request:
  # For a push to main, pages.yml calls this before it publishes.
  workflow_call:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - run: bash .ci/run
