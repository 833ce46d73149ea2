package dev.tactic.views.text;

/** A line of output in styled pieces. Whatever text is added stays text. */
public final class StyledLine {
  private final StringBuilder plain = new StringBuilder();
  private final StringBuilder coloured = new StringBuilder();

  public static StyledLine of(String text) {
    return new StyledLine().add(text);
  }

  public static StyledLine of(Style style, String text) {
    return new StyledLine().add(style, text);
  }

  public StyledLine add(String text) {
    return add(Style.PLAIN, text);
  }

  public StyledLine add(Style style, String text) {
    String safe = PlainText.of(text);
    plain.append(safe);
    coloured.append(style.apply(safe));
    return this;
  }

  public StyledLine add(StyledLine other) {
    plain.append(other.plain);
    coloured.append(other.coloured);
    return this;
  }

  /** Adds spaces up to a column. */
  public StyledLine padTo(int column) {
    return add(" ".repeat(Math.max(0, column - width())));
  }

  public int width() {
    return plain.length();
  }

  public String render(boolean colours) {
    return (colours ? coloured : plain).toString().stripTrailing();
  }

  @Override
  public String toString() {
    return render(false);
  }
}
