name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04 # It comes with Chrome, Firefox and geckodriver.
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Install WebKitGTK
        run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver gir1.2-webkit2-4.1 python3-gi xvfb
      - name: Let WebKitGTK make its sandbox
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: python run.py test --thorough --other-engines
      - uses: actions/upload-artifact@v7
        with:
          name: tested-site
          path: build/site # The very files that were tested.
          include-hidden-files: true

  # Apart from the tests, since it fails in a repository that has no Pages.
  address:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          name: tested-site
          path: build/site
      - id: pages
        uses: actions/configure-pages@v6
      - name: Give link previews the site's address
        run: PYTHONPATH=game python3 -m puffin_bluff export build/public --url "$BASE_URL/"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/public

  publish:
    needs: address
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
