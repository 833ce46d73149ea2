<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Tactic" tests="9" failures="5" errors="3">
  <testsuite name="&#x3D;Student A (13)" tests="3" failures="2" errors="1" skipped="0" time="0">
    <testcase classname="&#x3D;Student A (13)" name="as x" time="0">
      <failure type="illegal-move" message="c.pl:1: choose/3 chose 10, which is no cell of the board.">Moves: </failure>
    </testcase>
    <testcase classname="&#x3D;Student A (13)" name="as o" time="0">
      <failure type="illegal-move" message="c.pl:1: choose/3 chose 10, which is no cell of the board.">Moves: 1</failure>
    </testcase>
    <testcase classname="&#x3D;Student A (13)" name="loads" time="0">
      <error type="load-error" message="c.pl:1:19: syntax error: this clause has no full stop at its end."></error>
    </testcase>
  </testsuite>
  <testsuite name="Student B (11)" tests="2" failures="1" errors="0" skipped="0" time="0">
    <testcase classname="Student B (11)" name="as x" time="0"/>
    <testcase classname="Student B (11)" name="as o" time="0">
      <failure type="loses" message="loses in 7 plies.">Moves: 1, 5, 8, 3, 7, 4, 9</failure>
    </testcase>
  </testsuite>
  <testsuite name="Student C (12)" tests="2" failures="2" errors="0" skipped="0" time="0">
    <testcase classname="Student C (12)" name="as x" time="0">
      <failure type="loses" message="loses in 6 plies.">Moves: 1, 2, 3, 5, 4, 8</failure>
    </testcase>
    <testcase classname="Student C (12)" name="as o" time="0">
      <failure type="loses" message="loses in 5 plies.">Moves: 1, 2, 4, 3, 7</failure>
    </testcase>
  </testsuite>
  <testsuite name="Student D (14)" tests="2" failures="0" errors="2" skipped="0" time="0">
    <testcase classname="Student D (14)" name="as x" time="0">
      <error type="no-player" message="No player found: the submission holds no Prolog file, only d.pdf."></error>
    </testcase>
    <testcase classname="Student D (14)" name="as o" time="0">
      <error type="no-player" message="No player found: the submission holds no Prolog file, only d.pdf."></error>
    </testcase>
  </testsuite>
</testsuites>
