# shellcheck shell=sh disable=SC2154,SC3013 # The launcher sets $home. POSIX has had -nt since 2024.
# What ../tactic needs only in a checkout. Sets $java, $jar and $classes, and builds what is out of date.

fail() {
  printf 'tactic: %s\n' "$1" >&2
  exit 2
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
jdk=$(command -v "$java" && "$java" -fullversion 2>&1) ||
  fail "cannot find $java. Install a JDK, version 17 or later, and put it on the PATH or set JAVA_HOME."

jar=$home/app/target/tactic.jar
state=$home/app/target/launcher
# A class archive fits one JDK, and a jar in one place.
classes=$(echo "$jdk $jar" | cksum)
classes=$state/classes-${classes%% *}.jsa

skip=-Dpage.skip
[ "${1-web}" = web ] && skip=

jar_is_fresh() {
  [ -f "$jar" ] && { [ -n "$skip" ] || LC_ALL=C grep -q '\.wasmPK' "$jar"; } &&
    [ -z "$(cd "$home" && find pom.xml .mvn examples/*.pl app/pom.xml app/src/main web/pom.xml web/src/main \
      modules/*/pom.xml modules/*/src/main -newer "$jar" 2>/dev/null)" ]
}

classes_are_fresh() {
  [ -f "$classes" ] && ! [ "$jar" -nt "$classes" ]
}

build_jar() {
  command -v mvn >/dev/null ||
    fail "Maven is needed to build Tactic. Install it (https://maven.apache.org) and put mvn on the PATH."
  "$java" --list-modules 2>/dev/null | grep -Eq '^jdk\.compiler@(1[7-9]|[2-9][0-9])' ||
    fail "a JDK, version 17 or later, is needed to build Tactic, and $(command -v "$java") is not one. Install it and set JAVA_HOME."
  echo "Building Tactic. This can take a minute or two..." >&2
  touch "$state/started"
  (cd "$home" && mvn -B -q -Dstyle.color=never -Dquick -DskipTests -Dmaven.test.skip -Drunnable.jar=launcher/new.jar $skip -pl app -am package) \
    >"$state/build.log" 2>&1 </dev/null || {
    tail -n 40 "$state/build.log" >&2
    fail "the build failed. Its log is $state/build.log"
  }
  # So a source that was saved during the build is newer than the jar.
  touch -r "$state/started" "$state/new.jar"
  mv -f "$state/new.jar" "$jar"
  rm -f "$state"/classes*
}

# Java works without a class archive, so after a failure an empty one stands in.
build_classes() {
  (cd "$home" && "$java" -cp "$jar" dev.tactic.app.ClassArchive "$classes") >/dev/null 2>&1 </dev/null ||
    touch "$classes"
}

if ! jar_is_fresh || { [ -w "${jar%/*}" ] && ! classes_are_fresh; }; then
  mkdir -p "$state" 2>/dev/null
  [ -w "$state" ] || fail "cannot build: $state is not writable."
  waited=
  until (set -C && echo $$ >"$state/lock") 2>/dev/null; do
    owner=$(cat "$state/lock" 2>/dev/null)
    [ -n "$waited" ] || echo "Waiting for another tactic to finish building..." >&2
    waited=yes
    sleep 1
    kill -0 "$owner" 2>/dev/null || [ "$owner" != "$(cat "$state/lock" 2>/dev/null)" ] || rm -f "$state/lock"
  done
  trap 'rm -f "$state/lock"' EXIT
  trap 'exit 130' INT HUP TERM
  jar_is_fresh || build_jar
  classes_are_fresh || build_classes
  rm -f "$state/lock"
  trap - EXIT INT HUP TERM
fi
