#!/bin/sh
# Fuzzes the reader and the writer with Jazzer: fuzz.sh [SECONDS]
# A finding is saved under modules/prolog/target/fuzz; make it a case in TermReaderTest.
set -eu
cd "$(dirname "$0")/../../.."
work=target/fuzz
mkdir -p $work/corpus
mvn -q -Dquick test-compile
for artifact in jazzer jazzer-api; do
  mvn -q -Dquick dependency:copy -Dartifact=com.code-intelligence:$artifact:0.30.0 -DoutputDirectory=$work
done
cp ../../examples/*.pl src/main/resources/dev/tactic/prolog/library/*.pl $work/corpus
cut -f1 src/test/resources/replay/*.tsv | sed 's/$/ ./' | split -l 3 -a 3 - $work/corpus/goals-
cd $work
java -Xmx512m -cp './*:../classes:../test-classes' com.code_intelligence.jazzer.Jazzer \
  --target_class=dev.tactic.prolog.syntax.ReaderFuzzer --instrumentation_includes='dev.tactic.**' \
  -max_total_time="${1:-60}" -max_len=300 -timeout=20 corpus
