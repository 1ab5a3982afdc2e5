name: Set up
description: Node and micromamba. The npm scripts install the rest.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
        cache: npm
    - uses: mamba-org/setup-micromamba@v2
    - uses: actions/cache@v4
      with:
        path: ~/.cache/triptych
        key: toolchain-${{ runner.os }}-${{ hashFiles('environment.yml') }}
