package dev.tactic.analysis.certificate;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.SeededHost;
import dev.tactic.players.plans.QuickSeat;
import dev.tactic.players.program.RecordingHost;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * Writes a verification's results as claims, a table of moves, and a checker for SWI-Prolog.
 *
 * <p>Nothing here needs to be trusted. The checker knows the rules by itself, asks the program for
 * every move, and follows every reply, so a wrong table can only make it fail.
 */
public final class Certificate {
  /** How a refusal to run a command or to touch a file is worded. */
  private static final List<String> FORBIDDEN = List.of("is not allowed", "may not load");

  /** The checker's minimax visits every position. */
  private static final int MOST_CELLS_TO_SOLVE = 12;

  private final Report report;
  private final Board board;
  private final CertifiedProgram program;
  private final Function<Source, Optional<String>> paths;
  private final Monitor monitor;
  private final List<String> summary = new ArrayList<>();
  private final List<Term> claims = new ArrayList<>();
  private final StringBuilder table = new StringBuilder();

  private Certificate(
      Player player, Report report, Function<Source, Optional<String>> paths, Monitor monitor) {
    this.report = report;
    this.board = report.board();
    this.program = new CertifiedProgram(player, board);
    this.paths = paths;
    this.monitor = monitor;
  }

  /**
   * The certificate of each seat that is proved or refuted.
   *
   * @param report the player's, made without {@code allChoices}
   * @param paths where a source is, seen from the certificate; nothing for one to copy into it
   * @throws NoCertificate with the reason
   */
  public static String of(
      Player player, Report report, Function<Source, Optional<String>> paths, Monitor monitor) {
    PlayerEntry entry = report.entry();
    if (report.hasLoadErrors()) {
      throw new NoCertificate("the program has errors in loading");
    } else if (report.seats().stream().allMatch(seat -> seat.verdict() == Verdict.UNDECIDED)) {
      throw new NoCertificate("no seat is proved or refuted");
    } else if (entry != null && entry.kind() == PlayerEntry.Kind.GAME) {
      throw new NoCertificate(
          "the program is played through its own game, whose screen the checker cannot read;"
              + " with an adapter it can be certified");
    }
    Certificate certificate = new Certificate(player, report, paths, monitor);
    try {
      report.seats().forEach(certificate::add);
    } catch (MoveFailure failure) {
      throw new NoCertificate("a move could not be made again: " + failure.getMessage());
    }
    return certificate.text();
  }

  private void add(SeatResult result) {
    boolean decided = result.verdict() != Verdict.UNDECIDED;
    summary.add(
        "As "
            + result.seat()
            + ": "
            + (decided ? result.headline() : "undecided, so nothing is claimed"));
    if (!decided) {
      return;
    }
    RecordingHost host =
        new RecordingHost(
            new SeededHost(0) {
              @Override
              public boolean interrupted() {
                return monitor.cancelled();
              }
            });
    RecordingHost.Recording chance = host.record();
    QuickSeat first = (QuickSeat) program.player.seat(board, result.seat(), host);
    List<QuickSeat> seats = new ArrayList<>(List.of(first));
    first.withPiecesSwapped(host).ifPresent(seats::add);
    Refutation refutation = result.refutation();
    String piece = refutation == null ? null : refutation.piece();
    for (QuickSeat seat : seats) {
      if (refutation == null
          || seat.piece().equals(piece == null ? first.piece() : Optional.of(piece))) {
        MoveTable moves = new MoveTable(seat, result.seat(), chance);
        Term claim = refutation == null ? proof(moves) : refutation(result, refutation, moves);
        Term own =
            seat.piece()
                .<Term>map(text -> Term.integer(Integer.parseInt(text)))
                .orElse(Term.atom("none"));
        claims.add(
            Term.of("claim", Term.integer(claims.size() + 1), atom(result.seat()), own, claim));
      }
    }
  }

  private Term proof(MoveTable moves) {
    Position empty = Position.empty(board);
    Map<String, Integer> rows =
        report.goal() == Goal.OPTIMAL ? moves.ofEveryPosition(empty) : moves.ofEveryGame(empty);
    int claim = claims.size() + 1;
    rows.forEach(
        (key, cell) -> table.append("move(" + claim + ", '" + key + "', " + cell + ").\n"));
    return Term.of("proved", atom(report.goal()));
  }

  private Term refutation(SeatResult result, Refutation refutation, MoveTable moves) {
    Verdict verdict = result.verdict();
    String message = Objects.requireNonNullElse(result.message(), "");
    if (verdict == Verdict.ERROR && FORBIDDEN.stream().anyMatch(message::contains)) {
      throw new NoCertificate("SWI-Prolog would carry out what Tactic refused: " + message);
    } else if (report.goal() == Goal.OPTIMAL && verdict != Verdict.SUBOPTIMAL) {
      throw new NoCertificate("its fault lies in a position that its own play may not reach");
    } else if (verdict == Verdict.SUBOPTIMAL) {
      Mistake mistake = result.examples().get(0);
      if (board.cells() > MOST_CELLS_TO_SOLVE) {
        throw new NoCertificate(
            "the checker cannot solve a board of more than " + MOST_CELLS_TO_SOLVE + " cells");
      }
      moves.replay(mistake.position());
      List<Term> marks =
          MoveTable.marks(mistake.position()).stream().<Term>map(Term::atom).toList();
      return Term.of("misplays", Term.list(marks), Term.integer(mistake.cell()));
    }
    boolean played = verdict == Verdict.LOSES || verdict == Verdict.MISSES_WIN;
    moves.replay(Position.empty(board), refutation.game(), !played);
    List<Term> cells = refutation.game().stream().<Term>map(Term::integer).toList();
    return Term.of("game", Term.list(cells), atom(verdict));
  }

  private static Term atom(Enum<?> word) {
    return Term.atom(word.name().toLowerCase(Locale.ROOT));
  }

  private String text() {
    StringBuilder text = new StringBuilder(":- encoding(utf8).\n");
    comment(
        text,
        "A certificate for " + report.player() + " on " + board + ", goal " + report.goal() + ".");
    summary.forEach(line -> comment(text, line));
    text.append(
        """
        %
        % `swipl FILE` loads and runs the program. It exits with 0 if SWI-Prolog agrees, and else with 1
        % and the first position that differs. The checker comes first, then the claims and their table.

        """);
    text.append(checker()).append("\n% What is claimed: claim(Number, Seat, Piece, Claim).\n\n");
    fact(
        text,
        Term.of(
            "size",
            Term.integer(board.rows()),
            Term.integer(board.cols()),
            Term.integer(board.line())));
    fact(text, Term.of("convention", program.convention()));
    claims.forEach(claim -> fact(text, claim));
    Map<String, Source> copied = new LinkedHashMap<>();
    for (SeatResult seat : report.seats()) {
      fact(text, Term.of("sources", atom(seat.seat()), sources(seat.seat(), copied)));
    }
    text.append(
        "\n% The table: move(Claim, Key, Cell). The key is the game so far, or for optimal the board.\n\n");
    text.append(table)
        .append("\n% What Tactic gives the program, and sources that are no file.\n\n");
    copied.forEach(
        (name, source) -> {
          List<String> lines =
              source.text().lines().map(line -> new Term.Text(line).toString()).toList();
          text.append("text(" + Term.atom(name) + ", [\n" + String.join(",\n", lines) + "]).\n");
        });
    return text.toString();
  }

  private Term sources(Mark mark, Map<String, Source> copied) {
    List<Term> places = new ArrayList<>();
    for (Source source : program.sources(mark)) {
      Optional<String> path = paths.apply(source);
      if (path.isEmpty()) {
        copied.put(source.name(), source);
      }
      places.add(Term.of(path.isEmpty() ? "text" : "file", Term.atom(path.orElse(source.name()))));
    }
    return Term.list(places);
  }

  private static void fact(StringBuilder text, Term fact) {
    text.append(Term.toSource(fact, 1200)).append(".\n");
  }

  /** A file's name may hold a line end, which must not end the comment. */
  private static void comment(StringBuilder text, String line) {
    text.append("% ").append(line.replace('\n', ' ').replace('\r', ' ')).append('\n');
  }

  private static String checker() {
    String path = "/dev/tactic/analysis/checker.pl";
    try (InputStream text =
        Objects.requireNonNull(Certificate.class.getResourceAsStream(path), path)) {
      return new String(text.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}
