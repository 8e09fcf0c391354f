name: Publish the site

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    environment:
      name: github-pages
      url: ${{ steps.deployed.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: bash .ci/web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - id: deployed
        uses: actions/deploy-pages@v4
