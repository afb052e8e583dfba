name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/shardwake
          key: toolchain-${{ hashFiles('scripts/toolchain/*') }}-${{ github.sha }}
          restore-keys: toolchain-${{ hashFiles('scripts/toolchain/*') }}-
      - run: .ci/run
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v5
      - name: Build the site for its address
        if: github.event_name == 'push'
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          SERVER_URL: ${{ vars.SERVER_URL }}
        run: ./build.sh site
      - if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
