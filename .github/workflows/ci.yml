name: CI
on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "0 5 * * 1"
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    env:
      # The weekly run ignores the pins, to find out what the newest releases break.
      NEWEST: ${{ github.event_name == 'schedule' && '1' || '' }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0  # The released lessons come from the history.
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ github.event_name == 'schedule' && '3.x' || '3.11' }}
      - run: .ci/run
