package dev.tactic.app.compile;

import dev.tactic.files.SourceFile;
import dev.tactic.game.Board;
import dev.tactic.players.GameAgent;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.Strategy;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Makes a player of a Java file whose class has {@code static void design(Board, Strategy)}, or is
 * a {@link Player} with a constructor that takes nothing. That code can do whatever the user can,
 * so it must never come from a class's submissions.
 */
public final class JavaPlayers {
  private static final String EXTENSION = ".java";

  private JavaPlayers() {}

  public static boolean isJava(String who) {
    return who.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
  }

  /**
   * Compiles a file, and makes its player. A {@code design} gives a {@link GameAgent}.
   *
   * @throws NoPlayer if it does not compile or has no player; an agent throws it too, on a board
   *     for which its design fails
   */
  public static Player load(String who, Limits limits) throws IOException {
    Path file = Path.of(who);
    Source source = SourceFile.read(file);
    CompiledSource compiled = CompiledSource.of(source, file.toAbsolutePath().resolveSibling(""));
    try {
      Class<?> chosen = choose(compiled.classes(), source.name());
      Optional<Method> design = design(chosen);
      if (design.isPresent()) {
        design.get().setAccessible(true);
        return new GameAgent(
            chosen.getSimpleName(),
            (board, strategy) -> runDesign(compiled, design.get(), board, strategy),
            limits,
            () -> compiled.placeOf(new Throwable()));
      }
      Constructor<?> constructor = chosen.getDeclaredConstructor();
      constructor.setAccessible(true);
      return new CheckedPlayer((Player) constructor.newInstance(), compiled, true);
    } catch (ReflectiveOperationException | LinkageError failure) {
      throw failed(compiled, source.name() + " could not make its player", failure);
    }
  }

  private static Class<?> choose(List<Class<?>> classes, String file) {
    List<Class<?>> players =
        classes.stream().filter(type -> design(type).isPresent() || isPlayer(type)).toList();
    for (Class<?> type : players) {
      if (players.size() == 1 || file.equalsIgnoreCase(type.getSimpleName() + EXTENSION)) {
        return type;
      }
    }
    if (!players.isEmpty()) {
      String names =
          players.stream().map(Class::getSimpleName).sorted().collect(Collectors.joining(", "));
      throw new NoPlayer(
          file + " has several players (" + names + "). Name the file after the one to play",
          List.of());
    }
    throw new NoPlayer("no player found in " + file + ": " + lack(classes), List.of());
  }

  private static String lack(List<Class<?>> classes) {
    for (Class<?> type : classes) {
      if (Arrays.stream(type.getDeclaredMethods()).anyMatch(it -> it.getName().equals("design"))) {
        return type.getSimpleName()
            + ".design must be static, and take a Board and then a Strategy";
      }
      if (Player.class.isAssignableFrom(type) && !type.isAnonymousClass()) {
        return type.getSimpleName() + " needs a constructor that takes nothing";
      }
    }
    return "its class needs a method static void design(Board, Strategy), or must be a Player with a"
        + " constructor that takes nothing";
  }

  private static Optional<Method> design(Class<?> type) {
    return Arrays.stream(type.getDeclaredMethods())
        .filter(method -> method.getName().equals("design"))
        .filter(method -> Modifier.isStatic(method.getModifiers()))
        .filter(
            method ->
                List.of(method.getParameterTypes()).equals(List.of(Board.class, Strategy.class)))
        .findFirst();
  }

  private static boolean isPlayer(Class<?> type) {
    return Player.class.isAssignableFrom(type)
        && !type.isAnonymousClass()
        && !Modifier.isAbstract(type.getModifiers())
        && Arrays.stream(type.getDeclaredConstructors())
            .anyMatch(it -> it.getParameterCount() == 0);
  }

  private static void runDesign(
      CompiledSource compiled, Method design, Board board, Strategy strategy) {
    try {
      design.invoke(null, board, strategy);
    } catch (ReflectiveOperationException | LinkageError failure) {
      String name = design.getDeclaringClass().getSimpleName();
      throw failed(compiled, name + " could not be designed for " + board, failure);
    }
  }

  private static NoPlayer failed(CompiledSource compiled, String what, Throwable failure) {
    Throwable cause = failure;
    while ((cause instanceof InvocationTargetException
            || cause instanceof ExceptionInInitializerError)
        && cause.getCause() != null) {
      cause = cause.getCause();
    }
    Location place = compiled.placeOf(cause);
    String where = place == null ? "" : place.fileAndLine() + ": ";
    return new NoPlayer(where + describe(cause) + " (" + what + ")", List.of());
  }

  /** Tactic's own refusals are sentences already. */
  static String describe(Throwable cause) {
    boolean plain =
        cause instanceof IllegalArgumentException || cause instanceof IllegalStateException;
    return plain && cause.getMessage() != null ? cause.getMessage() : cause.toString();
  }
}
