package org.textcoherence.conllu;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.api.Layer;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Token;
import org.textcoherence.lines.NumberedLines;

/** One line of ten columns: a word, a multiword token or an empty node. */
record Row(List<String> columns, NumberedLines lines) {
  static final String NOTHING = "_";

  /** In MISC, it marks a row that holds a note mark and no word. */
  static final String NOTE = "NoteMark=Yes";

  private static final List<String> NAMES =
      List.of("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC");
  private static final Map<Layer, Integer> COLUMNS =
      Map.of(Layer.LEMMAS, 2, Layer.TAGS, 3, Layer.TREES, 6);
  private static final Splitter TABS = Splitter.on('\t').limit(NAMES.size() + 1);
  private static final Pattern BROKEN_OFF = Pattern.compile("\\d{1,9}\\t\\s{0,999}+");
  private static final Pattern WHITE_SPACE =
      Pattern.compile("(\\d++)\\t\\s{3,}+([^\\t]++(?:\\t[^\\t]++){6})");
  private static final Splitter BARS = Splitter.on('|');

  /** Relations of UD v1, Stanford Dependencies and spaCy that v2 has under another name. */
  private static final Map<String, String> RENAMED =
      Map.ofEntries(
          Map.entry("ROOT", "root"),
          Map.entry("nsubjpass", "nsubj:pass"),
          Map.entry("csubjpass", "csubj:pass"),
          Map.entry("auxpass", "aux:pass"),
          Map.entry("dobj", "obj"),
          Map.entry("dative", "iobj"),
          Map.entry("nmod:agent", "obl:agent"),
          Map.entry("poss", "nmod:poss"),
          Map.entry("relcl", "acl:relcl"),
          Map.entry("nn", "compound"),
          Map.entry("name", "flat"),
          Map.entry("mwe", "fixed"));

  /** Returns whether this is the start of a row whose token is a line end, as spaCy writes it. */
  static boolean isBrokenOff(String line) {
    return BROKEN_OFF.matcher(line).matches();
  }

  static Row parse(String line, NumberedLines lines) {
    Matcher space = WHITE_SPACE.matcher(line);
    String row = space.matches() ? space.group(1) + "\t \t_\t" + space.group(2) : line;
    List<String> columns = TABS.splitToList(row.stripTrailing());
    if (columns.size() != NAMES.size()) {
      throw lines.fault(
          "expected 10 columns separated by tabs, but found "
              + (columns.size() > NAMES.size() ? "more" : columns.size()));
    }
    int empty = columns.indexOf("");
    if (empty >= 0) {
      throw lines.fault(NAMES.get(empty) + " is empty; write _ for no value");
    }
    return new Row(columns, lines);
  }

  /** Quotes a value of any length for a message. */
  static String quoted(String value) {
    return "'" + Ascii.truncate(value, 40, "...") + "'";
  }

  String id() {
    return columns.get(0);
  }

  String form() {
    return columns.get(1);
  }

  /** Returns the layers whose columns are filled. */
  Set<Layer> layers() {
    return Maps.filterValues(COLUMNS, column -> !columns.get(column).equals(NOTHING)).keySet();
  }

  boolean hasHead() {
    return !columns.get(6).equals(NOTHING);
  }

  boolean hasRelation() {
    return !columns.get(7).equals(NOTHING);
  }

  boolean isWord() {
    return !DocumentWriter.SPACE.matchesAllOf(form())
        && !columns.get(3).equals("SPACE")
        && !columns.get(9).contains(NOTE);
  }

  int head() {
    return hasHead() ? number(columns.get(6), "HEAD") - 1 : Token.ROOT;
  }

  boolean hasSpaceAfter() {
    return !misc("SpaceAfter=").equals("No");
  }

  /** Returns what follows the prefix in MISC, or "". */
  String misc(String prefix) {
    for (String item : BARS.split(columns.get(9))) {
      if (item.startsWith(prefix)) {
        return item.substring(prefix.length());
      }
    }
    return "";
  }

  /** Returns the word with all but its offsets. */
  Token.Builder token(MemoryBudget budget) {
    String relation = valueOr(7, "dep");
    return Token.builder(budget.shared(form()), 0, 0)
        .lemma(budget.shared(valueOr(2, form())))
        .partOfSpeech(partOfSpeech())
        .tag(budget.shared(valueOr(4, "")))
        .features(budget.shared(valueOr(5, "")))
        .dependency(head(), budget.shared(RENAMED.getOrDefault(relation, relation)));
  }

  int number(String digits, String column) {
    if (digits.isEmpty()
        || digits.length() > 9
        || !digits.chars().allMatch(c -> c >= '0' && c <= '9')) {
      throw lines.fault(column + " has " + quoted(digits) + " where a word's number belongs");
    }
    return Integer.parseInt(digits);
  }

  private PartOfSpeech partOfSpeech() {
    String name = valueOr(3, "X").toUpperCase(Locale.ROOT);
    try {
      return switch (name) {
        case "CONJ" -> PartOfSpeech.CCONJ;
        case "SPACE" -> PartOfSpeech.X;
        default -> PartOfSpeech.valueOf(name);
      };
    } catch (IllegalArgumentException e) {
      throw lines.fault(
          "UPOS is " + quoted(name) + "; it must be one of " + List.of(PartOfSpeech.values()));
    }
  }

  private String valueOr(int column, String fallback) {
    return columns.get(column).equals(NOTHING) ? fallback : columns.get(column);
  }
}
