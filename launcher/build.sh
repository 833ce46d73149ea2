# shellcheck shell=sh disable=SC2154 # The launcher sets $home, $java, $jar and $archive.
# Part of the launcher, ../tactic. Builds the jar and its class archive if the sources have changed.
# It sees the launcher's arguments, since only one command needs the page.

state=$home/app/target/launcher
stamp=$state/sources.sum # the checksum of the jar's sources, dated when they were last read
lock=$state/lock

case ${1-web} in
  web) page=needed ;;
  *) page= ;;
esac

# Runs find over everything that goes into the jar.
find_sources() (
  cd "$home" || exit
  tests=$#
  for path in pom.xml .mvn examples/*.pl; do
    [ -e "$path" ] && set -- "$@" "$path"
  done
  for pom in */pom.xml modules/*/pom.xml; do
    module=${pom%/*}
    [ "$module" = benchmarks ] && continue
    [ -d "$module/src/main" ] && set -- "$@" "$module/src/main"
    set -- "$@" "$pom"
  done
  while [ "$tests" -gt 0 ]; do
    set -- "$@" "$1"
    shift
    tests=$((tests - 1))
  done
  find "$@"
)

newer() {
  # shellcheck disable=SC3013 # Every sh in use has -nt, and POSIX has had it since 2024.
  [ -e "$1" ] && { [ ! -e "$2" ] || [ "$1" -nt "$2" ]; }
}

has_jar() {
  [ -f "$jar" ] && { [ -z "$page" ] || LC_ALL=C grep -q '\.wasmPK' "$jar"; }
}

# A quick test by dates. A jar that is newer than the stamp was built by Maven itself.
is_fresh() {
  has_jar || return
  if newer "$jar" "$stamp"; then since=$jar; else since=$stamp; fi
  [ -z "$(find_sources -cnewer "$since" 2>&1)" ]
}

take_lock() {
  mkdir -p "$state" 2>/dev/null
  [ -w "$state" ] || fail "cannot build: $state is not writable."
  waited=
  until (set -C && echo $$ >"$lock") 2>/dev/null; do
    owner=$(cat "$lock" 2>/dev/null)
    [ -n "$waited" ] || echo "Waiting for another tactic to finish building..." >&2
    waited=yes
    sleep 1
    if ! kill -0 "$owner" 2>/dev/null && [ "$owner" = "$(cat "$lock" 2>/dev/null)" ]; then
      rm -f "$lock"
    fi
  done
  trap 'rm -f "$lock"' EXIT
  trap 'exit 130' INT
  trap 'exit 143' HUP TERM
}

build() {
  command -v mvn >/dev/null ||
    fail "Maven is needed to build Tactic. Install it (https://maven.apache.org) and put mvn on the PATH."
  "$java" --list-modules 2>/dev/null | grep -Eq '^jdk\.compiler@(1[7-9]|[2-9][0-9])' ||
    fail "a JDK, version 17 or later, is needed to build Tactic, and $(command -v "$java") is not one. Install it and set JAVA_HOME."
  if [ -n "$page" ]; then
    echo "Building Tactic and its page. This can take a minute or two..." >&2
  else
    echo "Building Tactic. This can take a minute..." >&2
    set -- -Dpage.skip
  fi
  (cd "$home" && mvn -B -q -Dstyle.color=never -Dquick -DskipTests -Dmaven.test.skip -Drunnable.jar=launcher/new.jar "$@" -pl app -am package) \
    >"$state/build.log" 2>&1 </dev/null || {
    tail -n 40 "$state/build.log" >&2
    fail "the build failed. Its log is $state/build.log"
  }
  touch -r "$stamp.new" "$state/new.jar"
  mv -f "$state/new.jar" "$jar"
  rm -f "$archive"
}

# Files that were only touched, as by a change of branch and back, need no build.
refresh() {
  find_sources -type f ! -name '.*' ! -name '*~' -exec cksum '{}' + | sort | cksum >"$stamp.new"
  if ! has_jar || newer "$jar" "$stamp" || ! cmp -s "$stamp" "$stamp.new"; then
    build
  fi
  mv -f "$stamp.new" "$stamp"
}

# Class-data sharing halves the time to start. Java works without it, so a failure is not fatal.
share_classes() {
  for sample in 'move homework x../.../...' 'verify examples/my-game.pl' 'verify launcher/sample.pl' \
    'verify testdata/predicates/next-board.pl --as x --json' 'repl -g show'; do
    # shellcheck disable=SC2086 # A sample is several words.
    (cd "$home" && "$java" "-XX:DumpLoadedClassList=$state/used" -jar "$jar" $sample >/dev/null)
    sed 's/ id: .*//' "$state/used"
  done >"$state/classes"
  "$java" -Xshare:dump "-XX:SharedClassListFile=$state/classes" "-XX:SharedArchiveFile=$archive.new" -cp "$jar"
  touch "$archive.new"
  mv -f "$archive.new" "$archive"
} >/dev/null 2>&1 </dev/null

if ! is_fresh || { newer "$jar" "$archive" && [ -w "${jar%/*}" ]; }; then
  take_lock
  is_fresh || refresh
  ! newer "$jar" "$archive" || share_classes
  rm -f "$lock"
  trap - EXIT INT HUP TERM
fi
