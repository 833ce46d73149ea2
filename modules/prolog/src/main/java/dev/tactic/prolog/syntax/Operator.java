package dev.tactic.prolog.syntax;

/**
 * One definition of an operator.
 *
 * @param type as in {@code op/3}, such as {@code xfy}
 */
public record Operator(int priority, String type, String name) {
  /** Where an operator stands. A name has at most one definition for each. */
  public enum Fixity {
    PREFIX,
    INFIX,
    POSTFIX;

    public static Fixity of(String type) {
      return type.length() == 3 ? INFIX : type.charAt(0) == 'f' ? PREFIX : POSTFIX;
    }
  }

  public Fixity fixity() {
    return Fixity.of(type);
  }

  int leftPriority() {
    return type.charAt(0) == 'y' ? priority : priority - 1;
  }

  int rightPriority() {
    return type.charAt(type.length() - 1) == 'y' ? priority : priority - 1;
  }
}
