package dev.tactic.prolog.syntax;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Var;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the clauses of a text one at a time, as SWI-Prolog 9 does. */
public final class TermReader {
  public static final int MAX_SOURCE_LENGTH = 8_000_000;

  /** In one clause. */
  static final int MAX_TOKENS = 500_000;

  /** Of brackets. Lists and chains of operators may be longer. */
  static final int MAX_NESTING = 1000;

  /** A line that holds nothing but the name of a section. */
  private static final Pattern TURBO_SECTION =
      Pattern.compile("(?im)^[ \\t]*(?:global |class )?(domains|predicates|clauses)[ \\t\\r]*$");

  private final String text;
  private final TextCursor cursor;
  private final LineIndex lines;
  private final Supplier<Var> freshVariable;
  private int clauseStart;

  public TermReader(String file, String text, Supplier<Var> freshVariable) {
    this(Source.of(file, text), freshVariable);
  }

  public TermReader(Source source, Supplier<Var> freshVariable) {
    this.text = source.text();
    this.cursor = new TextCursor(text, 0, text.length());
    this.lines = new LineIndex(source);
    this.freshVariable = freshVariable;
    cursor.skip("\uFEFF");
    if (cursor.skip("#!/") || cursor.skip("#! /")) {
      int lineEnd = text.indexOf('\n');
      cursor.offset = lineEnd < 0 ? text.length() : lineEnd;
    }
  }

  /** The index after the first full stop, or -1. */
  public static int endOfClause(String text) {
    return endOfClause(text, 0);
  }

  public static int endOfClause(String text, int from) {
    TextCursor cursor = new TextCursor(text, from, text.length());
    try {
      return ClauseEnd.skipTo(cursor, null) ? cursor.offset : -1;
    } catch (ParseFailure unclosed) {
      return -1;
    }
  }

  /**
   * The next clause, or null at the end.
   *
   * @throws SyntaxError having skipped the bad clause
   */
  public @Nullable ReadTerm next(Dialect dialect) {
    return read(dialect, true);
  }

  /** Like {@link #next}, but the end of the text will do for a full stop. */
  public @Nullable ReadTerm nextWithOptionalStop(Dialect dialect) {
    return read(dialect, false);
  }

  /**
   * What looks damaged by pasting in the latest clause, if anything. Some such clauses parse, as
   * {@code a : - b} does, and go wrong only when they are added.
   */
  public @Nullable String pastingDamage() {
    PastedText.Finding finding = findPastingDamage();
    return finding == null ? null : finding.message();
  }

  private @Nullable ReadTerm read(Dialect dialect, boolean needsStop) {
    if (text.length() > MAX_SOURCE_LENGTH && cursor.offset < text.length()) {
      cursor.offset = text.length();
      throw new SyntaxError(
          Atom.of("source_too_large"),
          "a source may have at most 8,000,000 characters",
          lines.locate(0));
    }
    try {
      clauseStart = cursor.offset;
      cursor.skipLayout();
      if (cursor.peek() == TextCursor.END) {
        return null;
      }
      clauseStart = cursor.offset;
      boolean stopped = ClauseEnd.skipTo(cursor, null);
      if (!stopped && needsStop) {
        throw new ParseFailure(
            "end_of_file", "this clause has no full stop at its end", clauseStart);
      }
      Location start = lines.locate(clauseStart);
      TextCursor clause =
          new TextCursor(text, clauseStart, stopped ? cursor.offset - 1 : cursor.offset);
      return new Parser(new Tokenizer(clause, lines), dialect, freshVariable).clause(start);
    } catch (ParseFailure misread) {
      throw explain(misread);
    }
  }

  private SyntaxError explain(ParseFailure misread) {
    String message = String.valueOf(misread.getMessage());
    Matcher section = TURBO_SECTION.matcher(text.substring(clauseStart, cursor.offset));
    if (section.find()) {
      return new SyntaxError(
          misread.kind,
          "`"
              + section.group(1)
              + "` opens a section of Turbo Prolog or Visual Prolog, which are other languages than SWI-Prolog; keep only what stands under `clauses`, and write \\= for <>",
          lines.locate(clauseStart + section.start(1)));
    }
    PastedText.Finding finding = findPastingDamage();
    if (finding == null) {
      return new SyntaxError(misread.kind, message, lines.locate(misread.offset));
    }
    Location damage = lines.locate(clauseStart + finding.offset());
    Location failure = lines.locate(misread.offset);
    return damage.line() == failure.line()
        ? new SyntaxError(misread.kind, finding.message(), damage)
        : new SyntaxError(
            misread.kind,
            message + " (line " + damage.line() + ": " + finding.message() + ")",
            failure);
  }

  private PastedText.@Nullable Finding findPastingDamage() {
    StringBuilder bare = new StringBuilder();
    try {
      ClauseEnd.skipTo(new TextCursor(text, clauseStart, cursor.offset), bare);
    } catch (ParseFailure unclosed) {
      // What came before the open quote or comment is still worth a look.
    }
    return PastedText.find(bare.toString());
  }
}
