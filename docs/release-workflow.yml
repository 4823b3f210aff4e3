# An example for GitHub Actions: copy it to .github/workflows/release.yml.
# Set the variable SITE_URL, and the secret DEPLOY_TOKEN to the packages' tokens, separated by commas.
name: Release

on:
  push:
    branches: [main]

# One at a time, so that an older commit never lands after a newer one.
concurrency: release

permissions:
  contents: read

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # Without it, every run would resize every photo again.
      - uses: actions/cache@v6
        with:
          path: dist/.photos
          key: photos-${{ hashFiles('mf-marketing/src/content/**') }}
          restore-keys: photos-
      # This also builds everything. The runner has Chrome, which the tests and the gate use.
      - run: npm test
      # The same source gives the same artifact anywhere, so only what has changed is uploaded and switched.
      # A package that was rolled back counts as changed until its source is reverted.
      - run: npm run portal -- release --changed --to "$SITE_URL"
        env:
          SITE_URL: ${{ vars.SITE_URL }}
          DEPLOY_TOKEN: ${{ secrets.DEPLOY_TOKEN }}
