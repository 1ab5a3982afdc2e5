# The lesson tools that `npm run test:hosts` installs into the user's cache folder.
name: triptych-hosts
channels:
  - conda-forge
dependencies:
  - python=3.13
  - mkdocs=1.6.1
  - mkdocs-material=9.7.6
  - pandoc=3.12.1
  - jupyterlab=4.6.4
