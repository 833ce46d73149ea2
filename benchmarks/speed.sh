#!/bin/sh
# Measures Tactic beside SWI-Prolog and prints the figures of docs/speed.md. It needs swipl.
#
#   benchmarks/speed.sh [programs] [players] [workloads] [plans] [styles] [growth]
#
# With no argument it prints every table, in about twelve minutes. The first alone takes two or three.
# Run it on a quiet machine.
set -eu
cd "$(dirname "$0")/.."

command -v swipl >/dev/null || {
  echo "The benchmarks compare with SWI-Prolog. Install it (Debian: swi-prolog-nox)." >&2
  exit 2
}
./tactic solve >/dev/null
mvn -B -q -Dquick -Prunnable -pl benchmarks -am compile >&2
build=benchmarks/target/runnable
# The jar comes first: it is what users run, and it has the engine's code generator.
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" \
  -cp "app/target/tactic.jar:$build/classes:$(cat "$build/classpath")" \
  dev.tactic.benchmarks.Speed "$@"
