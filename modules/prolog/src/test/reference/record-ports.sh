#!/bin/sh
# Records the ports of SWI-Prolog's tracer for TracerTest. Only this script needs swipl.
set -eu
here=$(dirname "$0")
out="$here/../resources/tracer"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Variable numbers differ from run to run. The catch at depth 14 is the recorder's own.
ports() {
  swipl "$here/record-ports.pl" -- "$1" 2>&1 >/dev/null </dev/null |
    grep -E '^(\?-|[ ^]  [A-Z][a-z]+: \()' | grep -v ' (14) catch' | sed -E 's/\b_G?[0-9]+\b/_/g'
}

ports "$out/program.pl" >"$out/ports.txt"
java "$here/../java/dev/tactic/prolog/builtins/debugging/RandomControl.java" 100 |
  while read -r program; do
    printf '%s\n' "$program" >"$work/random.pl"
    ports "$work/random.pl" | head -n 81
  done >"$out/random-ports.txt"
