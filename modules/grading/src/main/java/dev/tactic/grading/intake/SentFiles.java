package dev.tactic.grading.intake;

import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One student's files, in memory. They can load each other and nothing else.
 *
 * @param programs those that may be Prolog, the likeliest to be the player first
 * @param others the names of the rest
 * @param problems why some could not be read
 */
public record SentFiles(List<Program> programs, List<String> others, List<String> problems) {
  /** Opens each source's path, which therefore names no file on disk. */
  static final String PREFIX = "submission:";

  private static final Pattern SECOND_UPLOAD =
      Pattern.compile(
          "-(?:\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|\\d+)(?=(?:\\.[^./-]*)*$)");
  private static final Pattern SET_ASIDE =
      Pattern.compile(
          "(?i)(^|[^a-z])(old|backup|bak|copy|draft|starter|template|readme|tests?)([^a-z]|$)");
  private static final List<String> ENDINGS =
      List.of(".pl", ".prolog", "", ".pro", ".pl.txt", ".txt");

  /**
   * A file that may be Prolog.
   *
   * @param name its path within the submission
   * @param upload larger for a later upload
   */
  public record Program(String name, Source source, long upload) {
    String nameAsSent() {
      return upload == 0 ? name : withoutUploadSuffix(name);
    }

    /** Whether its name says that it is Prolog. */
    public boolean looksLikeProlog() {
      return !List.of("txt", "html", "").contains(Item.ending(source.name()));
    }
  }

  public SentFiles {
    programs =
        programs.stream()
            .sorted(
                Comparator.comparing((Program file) -> SET_ASIDE.matcher(file.name()).find())
                    .thenComparing(file -> !file.looksLikeProlog())
                    .thenComparing(Program::upload, Comparator.reverseOrder())
                    .thenComparing(file -> file.name().split("/", -1).length)
                    .thenComparing(Program::name))
            .toList();
  }

  /** Canvas adds {@code -1} to {@code -7} to a name that was sent before, and then a UUID. */
  static String withoutUploadSuffix(String name) {
    return SECOND_UPLOAD.matcher(name).replaceFirst("");
  }

  public static boolean holds(Source source) {
    return source.path().startsWith(PREFIX);
  }

  /** The path of one of its sources within the submission. */
  public static String nameOf(Source source) {
    return source.path().substring(PREFIX.length());
  }

  /**
   * The file that {@code consult(name)} means. Case is ignored where need be, as it was on the
   * student's own machine.
   *
   * @throws Stopped for a path that leaves the submission
   */
  public Optional<Source> find(String name, @Nullable Source from) {
    String folder = from == null || !holds(from) ? "" : from.path().substring(PREFIX.length());
    String path = resolve(folder.substring(0, folder.lastIndexOf('/') + 1), name);
    for (String ending : ENDINGS) {
      String wanted = path + ending;
      Optional<Program> found =
          programs.stream()
              .filter(
                  file ->
                      wanted.equalsIgnoreCase(file.name())
                          || wanted.equalsIgnoreCase(file.nameAsSent()))
              .max(
                  Comparator.comparing(Program::upload)
                      .thenComparing(file -> file.name().equals(wanted)));
      if (found.isPresent()) {
        return found.map(Program::source);
      }
    }
    return Optional.empty();
  }

  private static String resolve(String folder, String name) {
    Deque<String> parts = new ArrayDeque<>();
    boolean outside = name.startsWith("/") || name.contains(":");
    for (String part : (folder + name.replace('\\', '/')).split("/", -1)) {
      if (part.equals("..")) {
        outside |= parts.pollLast() == null;
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    if (outside) {
      throw new Stopped(
          Stopped.Reason.FORBIDDEN, "may not load " + name + ", which is outside the submission");
    }
    return String.join("/", parts);
  }

  /** Whether its name says that it is not the work itself, or a later upload has the same name. */
  public boolean isSetAside(Program file) {
    return SET_ASIDE.matcher(file.name()).find()
        || programs.stream()
            .anyMatch(
                other ->
                    other.upload() > file.upload() && other.nameAsSent().equals(file.nameAsSent()));
  }

  /** The names of the Prolog files in the folder of one of its sources. */
  public List<String> beside(Source source) {
    return programs.stream()
        .map(Program::source)
        .filter(file -> file.name().endsWith(".pl") && folderOf(file).equals(folderOf(source)))
        .map(Source::name)
        .sorted()
        .toList();
  }

  private static String folderOf(Source source) {
    return source.path().substring(0, source.path().lastIndexOf('/') + 1);
  }
}
