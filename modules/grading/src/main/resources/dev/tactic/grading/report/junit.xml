<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Tactic" tests="{{counts.tests}}" failures="{{counts.failures}}" errors="{{counts.errors}}">
{{#suites}}
  <testsuite name="{{student}}" tests="{{counts.tests}}" failures="{{counts.failures}}" errors="{{counts.errors}}" skipped="{{counts.skipped}}" time="0">
  {{#cases}}
    {{^element}}
    <testcase classname="{{student}}" name="{{name}}" time="0"/>
    {{/element}}
    {{#element}}
    <testcase classname="{{student}}" name="{{name}}" time="0">
      <{{element}} type="{{type}}" message="{{message}}">{{message}}{{#detail}}
{{detail}}{{/detail}}</{{element}}>
    </testcase>
    {{/element}}
  {{/cases}}
  </testsuite>
{{/suites}}
</testsuites>
