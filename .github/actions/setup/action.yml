name: Set up
description: Node and micromamba. The npm scripts install the rest.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 24
        cache: npm
    - uses: mamba-org/setup-micromamba@v3
    - uses: actions/cache@v5
      with:
        path: ~/.cache/triptych
        # The folder also has the judge's packed runtimes, so the key has their inputs.
        key: >-
          toolchain-${{ runner.os }}-${{ hashFiles('environment.yml', 'tests/hosts/environment.yml',
          'package-lock.json', 'scripts/runtimes/**', 'web/judge/runtime/cpp/flags.js') }}
    - uses: actions/cache@v5
      with:
        path: ~/.cache/ccache
        key: ccache-${{ runner.os }}-${{ github.sha }}
        restore-keys: ccache-${{ runner.os }}-
