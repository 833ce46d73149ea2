# Copy this to .github/workflows/check.yml in the students' template repository, beside
# tactic.jar, hw9.pl and starter.pl. A push gets a tick once player.pl passes every check.
name: Check
on: [push]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      # GitHub's runner has Java, and the jar is the smallest form to keep in a repository.
      - run: java -jar tactic.jar check player.pl --assignment hw9.pl
