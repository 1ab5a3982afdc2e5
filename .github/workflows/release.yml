name: Attach the files to a release
on:
  release:
    types: [published]
permissions:
  contents: write
jobs:
  attach:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
      - run: npm pack
      - run: zip -r ../triptych-site.zip .
        working-directory: dist
      - run: gh release upload "$TAG" --clobber dist/triptych-offline.html dist/triptych.js triptych-site.zip triptych-*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
