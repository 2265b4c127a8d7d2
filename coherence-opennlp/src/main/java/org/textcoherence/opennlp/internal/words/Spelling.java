package org.textcoherence.opennlp.internal.words;

import java.util.Locale;

/** Separates what a token says from how it is written. */
public final class Spelling {
  private Spelling() {}

  /** Returns the form in lower case, with 0 for each digit and one spelling of each mark. */
  public static String key(String form) {
    boolean capitals = false;
    for (int i = 0; i < form.length(); i++) {
      char c = form.charAt(i);
      if (c >= 'A' && c <= 'Z') {
        capitals = true;
      } else if (c < 'a' || c > 'z') {
        return keyOfMixed(form);
      }
    }
    return capitals ? form.toLowerCase(Locale.ROOT) : form;
  }

  private static String keyOfMixed(String form) {
    char[] chars = form.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      if (c >= '0' && c <= '9') {
        chars[i] = '0';
      } else {
        chars[i] = "‘’´`".indexOf(c) >= 0 ? '\'' : Character.toLowerCase(c);
      }
    }
    String key = new String(chars);
    return switch (key) {
      case "''", "“", "”", "„", "«", "»" -> "\"";
      case "-lrb-", "-lcb-", "{" -> "(";
      case "-rrb-", "-rcb-", "}" -> ")";
      case "-lsb-" -> "[";
      case "-rsb-" -> "]";
      case "—", "―", "---", "_" -> "--";
      case "‐", "‑" -> "-";
      case "…" -> "...";
      case "£", "€", "¥" -> "$";
      default -> key;
    };
  }

  /** Returns a hash of the form's runs of capitals, small letters, digits and marks. */
  static int shape(String form, boolean ignoreCase) {
    int shape = 0;
    int previous = 0;
    int run = 0;
    for (int i = 0; i < form.length(); i++) {
      int kind = kind(form.charAt(i), ignoreCase);
      run = kind == previous ? run + 1 : 0;
      if (run == 0 || (run == 1 && kind == 'X')) {
        shape = shape * 131 + kind;
      }
      previous = kind;
    }
    return shape;
  }

  private static int kind(char c, boolean ignoreCase) {
    if (Character.isLetter(c)) {
      if (ignoreCase) {
        return 'c';
      }
      return Character.isUpperCase(c) ? 'X' : 'x';
    }
    if (Character.isDigit(c)) {
      return '0';
    }
    return c == '’' ? '\'' : c;
  }
}
