package dev.tactic.analysis.certificate;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.RouteResult;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.SeededHost;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.finding.ProgramPlayer;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.keyboard.play.GameEntry;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.Entry;
import dev.tactic.players.seats.Luck;
import dev.tactic.players.seats.RecordingHost;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Writes a verification's results as claims, a table of moves, and a checker for SWI-Prolog.
 *
 * <p>Nothing here needs to be trusted. The checker knows the rules by itself, asks the program for
 * every move, and follows every reply, so a wrong table can only make it fail. Of a program's own
 * game it compares every screen, and trusts only how Tactic has read them.
 */
public final class Certificate {

  /** The checker's minimax visits every position. */
  private static final int MOST_CELLS_TO_SOLVE = 12;

  private final Report report;
  private final Board board;
  private final Player player;
  private final Function<Source, Optional<String>> paths;
  private final Monitor monitor;
  private final List<String> summary = new ArrayList<>();
  private final List<Term> claims = new ArrayList<>();
  private final List<Term> loads = new ArrayList<>();
  private final Map<String, Source> copied = new LinkedHashMap<>();
  private final Set<Term> directives = new LinkedHashSet<>();
  private final StringBuilder screenTable = new StringBuilder();
  private int count;
  private final StringBuilder table = new StringBuilder();

  private Certificate(
      Player player, Report report, Function<Source, Optional<String>> paths, Monitor monitor) {
    this.report = report;
    this.board = report.board();
    this.player = player;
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

    if (report.board().gravity()) {
      throw new NoCertificate("a certificate's checker knows no gravity");
    } else if (report.hasLoadErrors()) {
      throw new NoCertificate("the program has errors in loading");
    } else if (report.seats().stream().allMatch(seat -> seat.verdict() == Verdict.UNDECIDED)) {
      throw new NoCertificate("no seat is proved or refuted");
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
    RecordingHost host = new RecordingHost(new SeededHost(0, monitor::cancelled));
    Luck chance = host.record();
    List<BareSeat> seats = seats(result, host);
    Refutation refutation = result.refutation();
    List<Term> sources =
        CertifiedSources.of(entry(seats.get(0))).stream().map(this::place).toList();
    loads.add(Term.of("sources", atom(result.seat()), Term.list(sources)));
    for (BareSeat seat : seats) {
      String piece = entry(seat) instanceof Call call ? call.piece() : null;
      if (refutation == null || Objects.equals(piece, refutation.piece())) {
        count++;
        Screens screens = entry(seat) instanceof GameEntry game ? new Screens(game, host) : null;
        MoveTable moves = new MoveTable(seat, result.seat(), chance, screens);
        Term claim = refutation == null ? proof(moves) : refutation(result, refutation, moves);
        Term own = piece == null ? Term.atom("none") : Term.integer(Integer.parseInt(piece));
        claims.add(Term.of("claim", Term.integer(count), atom(result.seat()), own, claim));
        if (screens == null) {
          claims.add(new CertifiedCall((Call) entry(seat)).entry(count));
        } else {
          addGame((GameEntry) entry(seat), screens);
        }
      }
    }
  }

  /** The seats that a result is about: one for each piece, or for each route that it covers. */
  private List<BareSeat> seats(SeatResult result, Host host) {
    Mark mark = result.seat();
    if (!(player instanceof ProgramPlayer program)) {
      return List.of(ExplainedSeat.bare(player, board, mark, host));
    }
    Proposal proposal = program.proposal(board).judged(report.goal() == Goal.OPTIMAL);
    List<Proposal.Way> ways = proposal.ways.getOrDefault(mark, List.of());
    if (ways.size() <= 1) {
      BareSeat first = Objects.requireNonNull(proposal.entries.get(mark)).sit(host);
      return Stream.concat(Stream.of(first), first.withPiecesSwapped(host).stream()).toList();
    }
    Refutation refutation = result.refutation();
    return ways.stream()
        .filter(
            way ->
                report
                    .routes()
                    .contains(new RouteResult(mark, way.start(), way.answers(), result.verdict())))
        .filter(
            way ->
                refutation == null
                    || (way.start().equals(refutation.start())
                        && Collections.indexOfSubList(
                                Objects.requireNonNull(refutation.typed()), way.answers())
                            == 0))
        .map(way -> way.entry().sit(host))
        .toList();
  }

  private Entry entry(BareSeat seat) {
    Entry entry = seat.entry();
    if (entry == null) {
      throw new NoCertificate(player.name() + " is not a Prolog program");
    }
    return entry;
  }

  private void addGame(GameEntry game, Screens screens) {
    claims.addAll(screens.controls(count));
    screens.facts(count).forEach(screen -> fact(screenTable, screen));
    for (Location place : game.program().directives().keySet()) {
      Term file = Term.atom(place.file().replaceFirst(".*[/\\\\]", ""));
      directives.add(Term.of("starts_game", file, Term.integer(place.line())));
    }
  }

  private Term proof(MoveTable moves) {
    Position empty = Position.empty(board);
    Map<String, Integer> rows =
        report.goal() == Goal.OPTIMAL ? moves.ofEveryPosition(empty) : moves.ofEveryGame(empty);

    rows.forEach(
        (key, cell) -> table.append("move(" + count + ", '" + key + "', " + cell + ").\n"));
    return Term.of("proved", atom(report.goal()));
  }

  private Term refutation(SeatResult result, Refutation refutation, MoveTable moves) {
    Verdict verdict = result.verdict();
    if (report.goal() == Goal.OPTIMAL && verdict != Verdict.SUBOPTIMAL) {
      throw new NoCertificate("its fault lies in a position that its own play may not reach");
    } else if (verdict == Verdict.SUBOPTIMAL) {
      Mistake mistake = result.examples().get(0);
      if (board.cells() > MOST_CELLS_TO_SOLVE) {
        throw new NoCertificate(
            "the checker cannot solve a board of more than " + MOST_CELLS_TO_SOLVE + " cells");
      }
      moves.replay(mistake.position());
      List<Term> marks = mistake.position().letters().stream().<Term>map(Term::atom).toList();
      return Term.of("misplays", Term.list(marks), Term.integer(mistake.cell()));
    }
    boolean played = verdict == Verdict.LOSES || verdict == Verdict.MISSES_WIN;
    MoveFailure failure = moves.replay(Position.empty(board), refutation.game(), !played);
    if (failure != null
        && failure.getCause() instanceof Stopped stopped
        && stopped.reason() == Stopped.Reason.FORBIDDEN) {
      throw new NoCertificate(
          "SWI-Prolog would carry out what Tactic refused: " + failure.getMessage());
    }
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
    text.append(resource("checker.pl"))
        .append(screenTable.isEmpty() ? "" : resource("game-checker.pl"))
        .append(
            "\n% What is claimed: claim(Number, Seat, Piece, Claim), each with the entry that is asked.\n\n");
    fact(
        text,
        Term.of(
            "size",
            Term.integer(board.rows()),
            Term.integer(board.cols()),
            Term.integer(board.line())));

    claims.forEach(claim -> fact(text, claim));
    loads.forEach(load -> fact(text, load));
    directives.forEach(directive -> fact(text, directive));
    text.append(
        "\n% The table: move(Claim, Key, Cell). The key is the game so far, or for optimal the board.\n\n");
    text.append(table);
    if (!screenTable.isEmpty()) {
      text.append("\n% The screens: screen(Claim, Number, Before, Line, Text, End).\n\n")
          .append(screenTable);
    }
    text.append("\n% What Tactic gives the program, and sources that are no file.\n\n");
    copied.forEach(
        (name, source) -> {
          List<String> lines =
              source.text().lines().map(line -> new Term.Text(line).toString()).toList();
          text.append("text(" + Term.atom(name) + ", [\n" + String.join(",\n", lines) + "]).\n");
        });
    return text.toString();
  }

  private Term place(Source source) {
    Optional<String> path = paths.apply(source);
    if (path.isEmpty()) {
      copied.put(source.name(), source);
    }
    return Term.of(path.isEmpty() ? "text" : "file", Term.atom(path.orElse(source.name())));
  }

  private static void fact(StringBuilder text, Term fact) {
    text.append(Term.toSource(fact, 1200)).append(".\n");
  }

  /** A file's name may hold a line end, which must not end the comment. */
  private static void comment(StringBuilder text, String line) {
    text.append("% ").append(line.replace('\n', ' ').replace('\r', ' ')).append('\n');
  }

  private static String resource(String name) {
    String path = "/dev/tactic/analysis/" + name;
    try (InputStream text =
        Objects.requireNonNull(Certificate.class.getResourceAsStream(path), path)) {
      return new String(text.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}
