# Tests every push and pull request. A version tag also releases what was tested: docs/releasing.md.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has Chromium and its driver as packages. The build installs Rust with micromamba.
    container: node:20-bookworm
    timeout-minutes: 90
    env:
      PUBLIC_URL: ${{ vars.PUBLIC_URL }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Build and test
        run: |
          # Firefox and git refuse folders that another user owns, as the runner's are.
          export HOME=/root
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          npm install --global npm@11
          bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: build
          path: |
            dist
            www/dist
          if-no-files-found: error

  pages:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: build
      - name: Record the page's hash
        working-directory: www/dist
        run: |
          sha256sum --check index.html.sha256
          sed 's/^/    /' build-info.json >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: www/dist
      - id: deploy
        uses: actions/deploy-pages@v5

  npm:
    # npm can trust this workflow only once the package exists, so its first version is published
    # by hand, and the variable is set after that.
    if: github.ref_type == 'tag' && vars.NPM_TRUSTS_CI == 'true'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    environment: npm
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: build
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install an npm that can stage
        run: npm install --global "npm@^11.15.0"
      - name: Name the repository, which provenance needs
        run: |
          npm pkg set repository.type=git \
            "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - name: Stage the package, for a maintainer to approve
        run: |
          # Artifacts lose their modes.
          chmod +x dist/cli.js
          # Without its scripts, so that the tested files are not built again.
          npm stage publish --ignore-scripts --provenance --access public
