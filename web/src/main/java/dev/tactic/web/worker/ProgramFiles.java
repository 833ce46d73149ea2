package dev.tactic.web.worker;

import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import dev.tactic.views.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files in the editor's tabs. They stand in for a folder, and may consult each other. */
record ProgramFiles(List<Member> members) implements Program.Finder {
  /** A file, with its role: main, part, starter or adapter. */
  record Member(Source source, String role) {}

  Source main() {
    return withRole("main").get(0);
  }

  Program program() {
    return Program.of(main())
        .withStarters(withRole("starter"))
        .withAdapters(withRole("adapter"))
        .withFinder(this);
  }

  List<Source> withRole(String role) {
    return members.stream().filter(file -> file.role().equals(role)).map(Member::source).toList();
  }

  /** Looks beside the file that asks, and then beside the main file. */
  @Override
  public Optional<Source> find(String name, @Nullable Source from) {
    for (Source sibling : from == null ? List.of(main()) : List.of(from, main())) {
      String path = resolve(sibling.path(), name);
      for (String ending : List.of(".pl", ".prolog", "")) {
        for (Member file : members) {
          if (file.source().path().equals(path + ending)) {
            return Optional.of(file.source());
          }
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public List<String> beside(Source source) {
    String folder = folderOf(source.path());
    return members.stream()
        .map(file -> file.source().path())
        .filter(path -> path.endsWith(".pl") && folderOf(path).equals(folder))
        .map(path -> path.substring(folder.length()))
        .sorted()
        .toList();
  }

  private static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  private static String resolve(String sibling, String name) {
    List<String> steps = new ArrayList<>();
    for (String step : PageArguments.split(folderOf(sibling) + name, "/")) {
      if (step.equals("..") && !steps.isEmpty() && !steps.get(steps.size() - 1).equals("..")) {
        steps.remove(steps.size() - 1);
      } else if (!step.equals(".")) {
        steps.add(step);
      }
    }
    return String.join("/", steps);
  }

  List<JsonObject> toJson() {
    return members.stream().map(file -> describe(file.source()).put("role", file.role())).toList();
  }

  static JsonObject describe(Source source) {
    return new JsonObject().put("name", source.name()).put("text", source.text());
  }
}
