package dev.tactic.app.compile;

import dev.tactic.files.UserError;
import dev.tactic.players.NoPlayer;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * The classes of one Java file and of the files beside it that it uses, compiled into memory
 * against Tactic's own. Their resources are the files in its folder.
 */
final class CompiledSource extends ClassLoader {
  private static final String MAIN = "string:///";

  private final Source source;
  private final Path folder;
  private final Map<String, ByteArrayOutputStream> bytecode = new HashMap<>();
  private final List<String> ownClasses = new ArrayList<>();

  private CompiledSource(Source source, Path folder) {
    super(CompiledSource.class.getClassLoader());
    this.source = source;
    this.folder = folder;
  }

  /**
   * Compiles a file.
   *
   * @throws NoPlayer with the compiler's errors
   */
  static CompiledSource of(Source source, Path folder) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new UserError(
          source.name() + " needs a JDK to compile it, and this Java has no compiler");
    }
    CompiledSource compiled = new CompiledSource(source, folder);
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(problems, Locale.ROOT, StandardCharsets.UTF_8)) {
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(folder));
      List<String> options = List.of("-proc:none", "-g", "-Xprefer:source");
      JavaFileManager output = compiled.intoMemory(files);
      if (!compiler
          .getTask(new StringWriter(), output, problems, options, null, List.of(compiled.text()))
          .call()) {
        throw new NoPlayer(source.name() + " does not compile", compiled.errors(problems));
      }
    }
    return compiled;
  }

  /** The classes that the file itself declares. None is initialised yet. */
  List<Class<?>> classes() throws ClassNotFoundException {
    List<Class<?>> classes = new ArrayList<>();
    for (String name : ownClasses) {
      classes.add(loadClass(name));
    }
    return classes;
  }

  /** The innermost line of the user's code that a failure came through. */
  @Nullable Location placeOf(Throwable failure) {
    for (StackTraceElement frame : failure.getStackTrace()) {
      if (bytecode.containsKey(frame.getClassName()) && frame.getLineNumber() > 0) {
        String file =
            ownClasses.contains(frame.getClassName()) ? source.name() : frame.getFileName();
        return new Location(String.valueOf(file), frame.getLineNumber(), 1);
      }
    }
    return null;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    ByteArrayOutputStream code = bytecode.get(name);
    if (code == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, code.toByteArray(), 0, code.size());
  }

  @Override
  protected @Nullable URL findResource(String name) {
    // A class asks for a resource by its package's path, and the folder is that package.
    String owner = ownClasses.isEmpty() ? "" : ownClasses.get(0);
    String prefix = owner.substring(0, owner.lastIndexOf('.') + 1).replace('.', '/');
    Path file = folder.resolve(name.startsWith(prefix) ? name.substring(prefix.length()) : name);
    try {
      return Files.isRegularFile(file) ? file.toUri().toURL() : null;
    } catch (MalformedURLException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private JavaFileObject text() {
    return new SimpleJavaFileObject(URI.create(MAIN + "Main.java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source.text();
      }

      /** As for {@code java File.java}, a public class need not have its file's name. */
      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.endsWith("-info");
      }
    };
  }

  private JavaFileManager intoMemory(JavaFileManager files) {
    return new ForwardingJavaFileManager<>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          JavaFileManager.Location place, String name, JavaFileObject.Kind kind, FileObject from) {
        if (isMain(from)) {
          ownClasses.add(name);
        }
        ByteArrayOutputStream code = new ByteArrayOutputStream();
        bytecode.put(name, code);
        return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return code;
          }
        };
      }
    };
  }

  private List<Diagnostic> errors(DiagnosticCollector<JavaFileObject> problems) {
    List<Diagnostic> errors = new ArrayList<>();
    for (var problem : problems.getDiagnostics()) {
      if (problem.getKind() == javax.tools.Diagnostic.Kind.ERROR) {
        JavaFileObject in = problem.getSource();
        String file =
            in == null || isMain(in)
                ? source.name()
                : String.valueOf(Path.of(in.toUri()).getFileName());
        int line = (int) Math.max(1, problem.getLineNumber());
        int column = (int) Math.max(1, problem.getColumnNumber());
        String message =
            problem
                .getMessage(Locale.ROOT)
                .lines()
                .map(part -> part.strip().replaceAll(" +", " "))
                .collect(Collectors.joining("; "));
        errors.add(
            new Diagnostic(Diagnostic.Severity.ERROR, new Location(file, line, column), message));
      }
    }
    return errors;
  }

  private static boolean isMain(@Nullable FileObject file) {
    return file != null && file.toUri().toString().startsWith(MAIN);
  }
}
