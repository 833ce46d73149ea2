package dev.tactic.prolog.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.FixedHost;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Replays every built-in with every kind of term in each argument, as SWI-Prolog answered it. */
class ArgumentKindsTest {
  private static final Path RECORDINGS = Path.of("src/test/resources/replay");

  /**
   * These end the process, wait, touch files, give what no two runs share, or are extras. The last
   * few only declare.
   */
  private static final Set<String> UNRECORDED =
      Set.of(
          ("halt sleep tell telling seeing get_time get_single_char current_input current_output time random listing print_message stream_property set_stream prompt prompt1 load_files reconsult autoload reexport initialization subseq ord_insert truth transpose"
                  + " det expects_dialect license set_prolog_stack volatile mode public")
              .split(" "));

  /** Has no files, and notes whether a call has ruled out a verdict. */
  private static final class DoubtingHost extends FixedHost {
    boolean doubts;

    @Override
    public void caveat(Caveat caveat) {
      doubts |= !caveat.harmless();
    }

    @Override
    public Limits limits() {
      return new Limits(300_000, 64L << 20);
    }
  }

  private static List<String[]> rows() throws IOException {
    return Files.readAllLines(RECORDINGS.resolve("argument-kinds.txt")).stream()
        .map(line -> line.split("\t"))
        .toList();
  }

  @Test
  void eachCallGivesTheRecordedOutcomeOrNoVerdict() throws IOException {
    DoubtingHost host = new DoubtingHost();
    Engine engine = Engine.create(host);
    engine.load(Source.of("answer.pl", Files.readString(RECORDINGS.resolve("answer.pl"))));
    Snapshot fresh = engine.snapshot();
    List<String[]> rows = rows();
    String[] kinds = rows.get(0);
    List<String> differences = new ArrayList<>();
    int undecided = 0;
    for (String[] row : rows.subList(1, rows.size())) {
      for (int kind = 1; kind < kinds.length; kind++) {
        engine.restore(fresh);
        host.doubts = false;
        String answer = answer(engine, "_K = (" + kinds[kind] + "), " + row[0]);
        if (row[kind].equals("endless") || row[kind].equals(answer)) {
          continue;
        }
        if (answer == null || host.doubts) {
          undecided++;
        } else {
          differences.add(
              row[0] + "\t" + kinds[kind] + "\tSWI-Prolog: " + row[kind] + "\tTactic: " + answer);
        }
      }
    }
    assertThat(String.join("\n", differences)).isEmpty();
    assertThat(undecided).isLessThan(rows.size() * kinds.length / 25);
  }

  /** Null where the engine stops the call. */
  private static String answer(Engine engine, String goal) {
    Term asking = Term.of("brief_answer", new Term.Text(goal), Term.variable("Answer"));
    try {
      Term text =
          engine.once(Term.of(":", Term.atom("answer"), asking)).orElseThrow().get("Answer");
      return ((Term.Text) text).value().replaceAll("\\b_[GL]?\\d+\\b", "_N");
    } catch (Stopped stopped) {
      return null;
    } catch (RuntimeException crash) {
      return crash.toString();
    }
  }

  @Test
  void everyBuiltInIsRecorded() throws IOException {
    String goals = rows().stream().map(row -> row[0]).collect(Collectors.joining(" "));
    List<String> missing = new ArrayList<>();
    for (String line :
        Files.readAllLines(Path.of("src/main/resources/dev/tactic/prolog/library/index.txt"))) {
      Matcher predicate = Pattern.compile(" ([a-z]\\w*)/[1-9]").matcher(line);
      while (!line.startsWith("TESTING") && !line.startsWith("DEBUGGING") && predicate.find()) {
        String name = predicate.group(1);
        if (!UNRECORDED.contains(name)
            && !Pattern.compile("\\b" + name + "[( ]").matcher(goals).find()) {
          missing.add(name);
        }
      }
    }
    assertThat(missing).as("add a call to typical-calls.pl, and run record.sh kinds").isEmpty();
  }
}
