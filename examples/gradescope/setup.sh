#!/usr/bin/env bash
# Gradescope runs this once, while it builds the autograder's image.
set -euo pipefail

cd "${AUTOGRADER:-/autograder}/source"
mkdir -p tactic
tar -xzf tactic-*-linux-*.tar.gz -C tactic --strip-components 1
