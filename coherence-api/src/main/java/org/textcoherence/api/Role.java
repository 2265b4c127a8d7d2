package org.textcoherence.api;

/** An entity's grammatical role in a sentence, declared from the highest to the lowest. */
public enum Role {
  /** The deep subject, {@code S}. */
  SUBJECT('S'),
  /** The deep object, {@code O}. */
  OBJECT('O'),
  /** Mentioned in any other role, {@code X}. */
  OTHER('X'),
  /** Not mentioned, {@code -}. */
  ABSENT('-');

  private final char symbol;

  Role(char symbol) {
    this.symbol = symbol;
  }

  /**
   * Returns the role that a grid writes as this symbol.
   *
   * @throws IllegalArgumentException unless it is one of {@code S O X -}
   */
  public static Role of(char symbol) {
    return switch (symbol) {
      case 'S' -> SUBJECT;
      case 'O' -> OBJECT;
      case 'X' -> OTHER;
      case '-' -> ABSENT;
      default ->
          throw new IllegalArgumentException("'" + symbol + "' is no role; use S, O, X or -");
    };
  }

  /** Returns the role's symbol in a grid. */
  public char symbol() {
    return symbol;
  }

  /** Returns the higher of the two roles. */
  public Role max(Role other) {
    return compareTo(other) <= 0 ? this : other;
  }
}
