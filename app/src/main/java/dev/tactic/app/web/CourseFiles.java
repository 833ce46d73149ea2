package dev.tactic.app.web;

import dev.tactic.analysis.assignment.Assignment;
import dev.tactic.analysis.assignment.AssignmentError;
import dev.tactic.analysis.assignment.HandedOut;
import dev.tactic.app.grade.AssignmentFile;
import dev.tactic.app.terminal.Console;
import dev.tactic.files.UserError;
import dev.tactic.prolog.Source;
import dev.tactic.views.json.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An assignment and the files that it names, for the page. They go by their bare names there. */
final class CourseFiles {
  private CourseFiles() {}

  static String json(Path file, Console console) throws IOException {
    Assignment assignment = AssignmentFile.read(file, console);
    List<Source> sources = new ArrayList<>();
    try {
      sources.add(HandedOut.text(assignment));
    } catch (AssignmentError fault) {
      throw new UserError(fault.getMessage());
    }
    sources.addAll(assignment.handouts());
    if (assignment.starter() != null) {
      sources.add(assignment.starter());
    }
    Map<String, String> texts = new LinkedHashMap<>();
    List<JsonObject> files = new ArrayList<>();
    for (Source source : sources) {
      String name = String.valueOf(Path.of(source.path()).getFileName());
      String earlier = texts.putIfAbsent(name, source.text());
      if (earlier == null) {
        String role = files.isEmpty() ? "main" : "part";
        files.add(new JsonObject().put("name", name).put("text", source.text()).put("role", role));
      } else if (!earlier.equals(source.text())) {
        throw new UserError(file + " uses two files named " + name + ". Rename one for the page.");
      }
    }
    return new JsonObject().put("files", files).toString();
  }
}
