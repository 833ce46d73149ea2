#!/bin/sh
# Records SWI-Prolog's answers for the replay tests. Only this script needs swipl.
#   record.sh            everything
#   record.sh FILE...    those files of resources/replay: a new goal is a line without an answer
#   record.sh kinds      every built-in with every kind of term, from typical-calls.pl
set -eu
export LANG=C.UTF-8
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Variable numbers in printed text differ from run to run.
answers() {
  swipl -q -g record -t halt "$here/record.pl" 2>/dev/null | sed -E 's/\b_G?[0-9]+\b/_N/g'
}

if [ "${1:-kinds}" = kinds ]; then
  (cd "$work" && swipl -q -g "record_kinds('$here/typical-calls.pl')" -t halt "$here/record-kinds.pl") \
    </dev/null 2>/dev/null | sed -E 's/\b_G?[0-9]+\b/_N/g' | awk '!seen[$0]++' \
    >"$here/../resources/replay/argument-kinds.txt"
  [ $# -eq 0 ] || exit 0
fi
if [ $# -eq 0 ]; then
  java "$here/../java/dev/tactic/prolog/replay/RandomProgram.java" 1000 | answers \
    >"$here/../resources/replay/random-programs.txt"
  swipl -q -g list_predicates -t halt "$here/record.pl" \
    >"$here/../../main/resources/dev/tactic/prolog/library/swi-predicates.txt"
  set -- "$here"/../resources/replay/*.tsv
fi
for file in "$@"; do
  cut -f1 "$file" >"$work/goals"
  answers <"$work/goals" >"$work/answers"
  paste "$work/goals" "$work/answers" >"$file"
done
