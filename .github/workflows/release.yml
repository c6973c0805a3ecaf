# Pushing a tag such as v0.1.0 tests, packs and publishes. docs/internals/releasing.md has the set-up.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  pack:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Check that the tag is the manifest's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
      - run: npm ci
      - name: Name this repository, for the listing's links and pictures
        run: npm pkg set repository.type=git "repository.url=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm run package -- --githubBranch "$GITHUB_REF_NAME"
      - name: Pack the command under a name of its own, since `rects` is taken on npm
        run: npm pkg set "name=${NPM_PACKAGE:?Set the variable NPM_PACKAGE}" && npm pack
        env:
          NPM_PACKAGE: ${{ vars.NPM_PACKAGE }}
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            *.vsix
            *.tgz
          if-no-files-found: error

  # A job for each registry, so that one that fails can be run again alone.
  publish:
    needs: pack
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: read
      id-token: write
    strategy:
      fail-fast: false
      matrix:
        registry: [marketplace, open-vsx, npm]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm ci --ignore-scripts
      - uses: actions/download-artifact@v8
        with:
          name: packages

      - if: matrix.registry == 'marketplace'
        uses: azure/login@v3
        with:
          client-id: ${{ vars.AZURE_CLIENT_ID }}
          tenant-id: ${{ vars.AZURE_TENANT_ID }}
          allow-no-subscriptions: true
      - if: matrix.registry == 'marketplace'
        name: Show the id that the publisher must have as a member
        run: >-
          az rest --query id --resource 499b84ac-1321-427f-aa17-267ca6975798
          --url https://app.vssps.visualstudio.com/_apis/profile/profiles/me
      - if: matrix.registry == 'marketplace'
        run: npx vsce publish --azure-credential --packagePath ./*.vsix

      - if: matrix.registry == 'open-vsx'
        run: npx ovsx publish --packagePath ./*.vsix
        env:
          OVSX_PAT: ${{ secrets.OVSX_PAT }}

      # From version 11.5.1, npm signs in as a trusted publisher, with no token.
      - if: matrix.registry == 'npm'
        run: npx --yes npm@11 publish ./*.tgz --access public
