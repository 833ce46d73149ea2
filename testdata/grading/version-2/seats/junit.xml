<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Tactic" tests="4" failures="2" errors="0">
  <testsuite name="Student A (101)" tests="2" failures="2" errors="0" skipped="0" time="0">
    <testcase classname="Student A (101)" name="as x" time="0">
      <failure type="loses" message="loses in 6 plies.">loses in 6 plies.
Moves: 5, 1, 3, 7, 9, 4</failure>
    </testcase>
    <testcase classname="Student A (101)" name="as o" time="0">
      <failure type="loses" message="loses in 5 plies.">loses in 5 plies.
Moves: 1, 5, 3, 7, 2</failure>
    </testcase>
  </testsuite>
  <testsuite name="Student B (102)" tests="2" failures="0" errors="0" skipped="2" time="0">
    <testcase classname="Student B (102)" name="as x" time="0">
      <skipped type="undecided" message="p.pl:1: the limit of 10,000 inferences was reached in choose/3.">p.pl:1: the limit of 10,000 inferences was reached in choose/3.</skipped>
    </testcase>
    <testcase classname="Student B (102)" name="as o" time="0">
      <skipped type="undecided" message="p.pl:1: the limit of 10,000 inferences was reached in choose/3.">p.pl:1: the limit of 10,000 inferences was reached in choose/3.</skipped>
    </testcase>
  </testsuite>
</testsuites>
