# A tag such as v1.2.3 gets a draft release, with an archive for each system and the jar.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - run: mvn -B package -Pdist -Dquick -DskipTests -pl app -am
      - name: Run it, and compare its version with the tag
        run: |
          tactic=$(echo app/target/dist/tactic-*/bin/tactic*)
          "$tactic" verify examples/Forks.java
          "$tactic" --version | tr -d '\r' | grep -Fx "Tactic ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: |
            app/target/tactic-*.tar.gz
            app/target/tactic-*.zip
            ${{ runner.os == 'Linux' && 'app/target/tactic.jar' || '' }}
          if-no-files-found: error
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --draft --verify-tag --notes "CHANGELOG.md lists the changes."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
