name: Publish the course

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup update --no-self-update stable && rustup default stable
      # With its own copy of Python, the site depends on no other host.
      - run: npm ci --prefix .ci
      - run: cargo run --locked -- site target/site --python .ci/node_modules/pyodide
      - run: tar --create --file artifact.tar --directory target/site .
      - uses: actions/upload-artifact@v7
        with:
          name: github-pages
          path: artifact.tar

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
