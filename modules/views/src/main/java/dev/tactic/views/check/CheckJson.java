package dev.tactic.views.check;

import dev.tactic.analysis.check.CheckReport;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.builtins.testing.TestResult;
import dev.tactic.views.json.JsonObject;
import java.util.Locale;

/** What a check found, for a script or for the page. */
public final class CheckJson {
  private CheckJson() {}

  public static JsonObject of(CheckReport report) {
    return new JsonObject()
        .putEach("diagnostics", report.diagnostics(), CheckJson::of)
        .putEach("undefined", report.undefinedCalls(), CheckJson::of)
        .putEach("slips", report.slips(), CheckJson::of)
        .putEach("tests", report.tests(), CheckJson::of);
  }

  private static JsonObject of(Diagnostic diagnostic) {
    return new JsonObject()
        .put("severity", diagnostic.severity().name().toLowerCase(Locale.ROOT))
        .put("message", diagnostic.message())
        .source(diagnostic.location());
  }

  public static JsonObject of(TestResult test) {
    return new JsonObject()
        .put("unit", test.unit())
        .put("name", test.name())
        .put("status", test.status().name().toLowerCase(Locale.ROOT))
        .put("message", test.message())
        .source(test.location());
  }
}
