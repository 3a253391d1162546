name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v4
      - name: The tag, package.json and CHANGELOG.md must name one version
        run: |
          version=$(jq -r .version package.json)
          test "$GITHUB_REF_NAME" = "v$version"
          grep -Fx "## $version" CHANGELOG.md

  test:
    needs: version
    uses: ./.github/workflows/ci.yml

  package:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        # Each Mac builds for its own processor, so that it can play what it built.
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/set-up
      - name: Install the dependencies and build, with no secret in reach
        run: npm run build
      - name: Package, and sign where there is a certificate
        run: npm run package
        env:
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          WIN_CSC_LINK: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
      - name: Install and play each package
        if: runner.os != 'Linux'
        run: npm run test:packages
      - name: Install and play each package, and the one for npm
        if: runner.os == 'Linux'
        run: |
          npm pack --pack-destination dist
          npm run test:npm
          sudo env "PATH=$PATH" npm run test:packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.tgz
            dist/*.exe
            dist/*.dmg

  draft:
    needs: [test, package]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
          path: dist
      - name: Attach the packages and their checksums to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk -v heading="## ${GITHUB_REF_NAME#v}" '/^## / { wanted = ($0 == heading); next } wanted' CHANGELOG.md > notes.md
          (cd dist && sha256sum codebreaker-cabinet* > SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "Codebreaker Cabinet ${GITHUB_REF_NAME#v}" --notes-file notes.md
