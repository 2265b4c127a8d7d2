package org.textcoherence.cli.command;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.textcoherence.cli.output.Console;
import org.textcoherence.io.Entry;

/** Warns of groups whose names are almost the same, since a typo in one would split its group. */
final class GroupSpellings implements Consumer<Entry> {
  private static final CharMatcher TYPOS = CharMatcher.whitespace().or(CharMatcher.anyOf(".,;"));

  private final Console console;
  private final Map<String, String> spellings = new HashMap<>();
  private boolean warned;

  GroupSpellings(Console console) {
    this.console = console;
  }

  @Override
  public void accept(Entry entry) {
    String group = entry.group();
    String key = TYPOS.trimFrom(Normalizer.normalize(group, Normalizer.Form.NFKC));
    String first = spellings.computeIfAbsent(key.toLowerCase(Locale.ROOT), unused -> group);
    if (!first.equals(group) && !warned) {
      warned = true;
      console.say(
          "'" + first + "' and '" + group + "' are two groups; if they are one, spell them alike");
    }
  }
}
