package dev.tactic.app.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactic.files.UserError;
import dev.tactic.players.library.BundledFiles;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The page's static files, by their paths within it. They are held in memory, so that a request can
 * reach nothing else, and a rebuilt jar does not disturb a running server.
 */
final class PageFiles {
  static final String INDEX = "index.html";
  private static final String FOLDER = "/dev/tactic/page/";
  private static final String ENGINE = "engine/classes.wasm";
  private static final String ASSIGNMENT = "assignment.json";
  private static final String EXAMPLES = "examples/";
  private static final String NO_SOLUTION = "move(_, _, _, _) :- fail.";
  private static final String OWN_TITLE = "<title>Tactic</title>";

  private final Map<String, byte[]> contents;

  /** Files of the plain page that this one must not have, though an earlier export wrote them. */
  private final List<String> withheld = new ArrayList<>();

  PageFiles(Map<String, byte[]> contents) {
    this.contents = new TreeMap<>(contents);
  }

  static PageFiles fromClassPath() throws IOException {
    URL engine = PageFiles.class.getResource(FOLDER + ENGINE);
    if (engine == null) {
      throw new UserError(
          "this jar was built without the page. In the checkout, run ./tactic web, or build with"
              + " 'mvn package' and no -Dpage.skip.");
    }
    try {
      if (engine.openConnection() instanceof JarURLConnection entry) {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
          return under(jar.getPath(FOLDER));
        }
      }
      return under(Path.of(engine.toURI().resolve("..")));
    } catch (URISyntaxException malformed) {
      throw new IOException("cannot read the page at " + engine, malformed);
    }
  }

  static PageFiles under(Path folder) throws IOException {
    Map<String, byte[]> contents = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        String name = folder.relativize(file).toString().replace('\\', '/');
        contents.put(name, Files.readAllBytes(file));
      }
    }
    return new PageFiles(contents);
  }

  /** The same page as a course's own. It holds the assignment and its files, and no solution. */
  PageFiles forAssignment(String json) {
    Map<String, byte[]> course = new TreeMap<>(contents);
    course.keySet().removeIf(name -> name.startsWith(EXAMPLES));
    course.put(ENGINE, withoutSolution(find(ENGINE).orElseThrow()));
    String index = new String(find(INDEX).orElseThrow(), UTF_8);
    String pointer = "\n  <meta name=\"assignment\" content=\"" + ASSIGNMENT + "\">";
    course.put(INDEX, index.replace(OWN_TITLE, OWN_TITLE + pointer).getBytes(UTF_8));
    course.put(ASSIGNMENT, json.getBytes(UTF_8));
    PageFiles files = new PageFiles(course);
    contents.keySet().stream()
        .filter(name -> !course.containsKey(name))
        .forEach(files.withheld::add);
    return files;
  }

  /**
   * The engine holds the text of {@code homework} as it is. A text of the same length can take its
   * place.
   */
  private static byte[] withoutSolution(byte[] engine) {
    String solution =
        new String(BundledFiles.source("homework.pl").text().getBytes(UTF_8), ISO_8859_1);
    String whole = new String(engine, ISO_8859_1);
    if (!whole.contains(solution)) {
      throw new IllegalStateException("The page's engine is not from this build");
    }
    String blank = NO_SOLUTION + " ".repeat(solution.length() - NO_SOLUTION.length());
    return whole.replace(solution, blank).getBytes(ISO_8859_1);
  }

  Optional<byte[]> find(String name) {
    return Optional.ofNullable(contents.get(name));
  }

  /** Writes the files into a folder, over an earlier export but never over other work. */
  int exportTo(Path folder) throws IOException {
    Path index = folder.resolve(INDEX);
    if (Files.exists(index) && Files.readString(index, ISO_8859_1).contains(OWN_TITLE)) {
      for (String name : withheld) {
        Files.deleteIfExists(folder.resolve(name));
      }
    } else {
      for (String name : contents.keySet()) {
        if (Files.exists(folder.resolve(name))) {
          throw new UserError(
              folder.resolve(name) + " is not from an earlier export. Choose another folder.");
        }
      }
    }
    // The index comes first: it marks the folder as an export, even one that was interrupted.
    write(folder, INDEX);
    for (String name : contents.keySet()) {
      write(folder, name);
    }
    return contents.size();
  }

  private void write(Path folder, String name) throws IOException {
    Path file = folder.resolve(name).toAbsolutePath();
    Path parent = file.getParent();
    if (parent != null && !Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
    Files.write(file, find(name).orElseThrow());
  }
}
