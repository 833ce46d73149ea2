<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Tactic" tests="4" failures="1" errors="0">
  <testsuite name="Student A (101)" tests="2" failures="1" errors="0" skipped="0" time="0">
    <testcase classname="Student A (101)" name="centre" time="0"/>
    <testcase classname="Student A (101)" name="never_loses(o)" time="0">
      <failure type="failed" message="As o: loses in 5 plies. It did not block row 1. At ply 4 it plays 7 by &quot;member(7,[5,1,3,7,9,2,4,6,8])&quot; (p.pl:1), which turns a draw into a loss. Cell 2 would have held.">As o: loses in 5 plies. It did not block row 1. At ply 4 it plays 7 by &quot;member(7,[5,1,3,7,9,2,4,6,8])&quot; (p.pl:1), which turns a draw into a loss. Cell 2 would have held.</failure>
    </testcase>
  </testsuite>
  <testsuite name="Student B (102)" tests="2" failures="0" errors="0" skipped="2" time="0">
    <testcase classname="Student B (102)" name="centre" time="0">
      <skipped type="undecided" message="p.pl:1: the limit of 10,000 inferences was reached in choose/3.">p.pl:1: the limit of 10,000 inferences was reached in choose/3.</skipped>
    </testcase>
    <testcase classname="Student B (102)" name="never_loses(o)" time="0">
      <skipped type="undecided" message="As o: undecided. p.pl:1: the limit of 10,000 inferences was reached in choose/3 (at x../.../...).">As o: undecided. p.pl:1: the limit of 10,000 inferences was reached in choose/3 (at x../.../...).</skipped>
    </testcase>
  </testsuite>
</testsuites>
