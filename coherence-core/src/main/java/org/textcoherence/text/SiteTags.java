package org.textcoherence.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Folds the tags of site generators into one character each, before they can pass for words or
 * markup: those of Liquid, Jinja, Hugo, MDX, kramdown and Sphinx.
 */
final class SiteTags {
  /** Stands for a tag that, alone on its line, parts two paragraphs. */
  static final char PLACEHOLDER = '\uFFF9';

  private static final String BRACES =
      "\\{(?:[^{}]++|\\{(?:[^{}]++|\\{(?:[^{}]++|\\{[^{}]*+})*+})*+})*+}";

  private static final Pattern TAG =
      Pattern.compile(
          String.join(
              "|",
              "\\{%-?\\h*+(highlight|comment|code)\\b(?s:.*?)\\{%-?\\h*+end\\1\\h*+-?%}",
              "\\{\\{<\\h*+(highlight|mermaid)\\b(?s:.*?)\\{\\{<\\h*+/\\h*+\\2\\h*+>}}",
              "\\{%(?:[^%]++|%(?!}))*+%}",
              "\\{\\{[<%](?:[^}]++|}(?!}))*+}}",
              "\\{/\\*(?s:.*?)\\*/}|\\{#\\s(?s:.*?)#}|\\{`[^`]*+`}",
              "\\{:[^{}\\n]*+}|(?<!\\$)\\{\\h?[#.][a-z][^{}\\n]*+}",
              // JSX that is no valid HTML on one line.
              "<[A-Z][\\w.]*+(?=\\s)(?=[^<>{\\n]{0,300}+[{\\n])(?:\\s++(?:[\\w:-]++(?:=(?:\"[^\"]*+\"|'[^']*+'|"
                  + BRACES
                  + "))?+|"
                  + BRACES
                  + "))*+\\s*+/?>"));

  /** What stands for words in a sentence: a variable, or a citation. */
  private static final Pattern VALUE =
      Pattern.compile("(?<![\\w^}\\\\])\\{\\{[^{}\\n]++}}|[:{]cite(?::?p)?[:}]`[^`\\n]*+`");

  /** The name of a role, as in {@code :ref:`intro`}, unless it is a directive on its own line. */
  private static final Pattern ROLE =
      Pattern.compile("(?<!\\w)(?::[a-z:]{2,20}:|\\{[a-z]{2,20}+})(?=`[^`\\s])");

  private static final Pattern DIRECTIVE = Pattern.compile("(?m)^:[a-z_]++:`[^`\\n]*+`\\h*+$");

  private static final Pattern MODULE_STATEMENT =
      Pattern.compile(
          "(?m)^(?:import\\h++(?:[\\w*{][\\w\\s*,{}$]{0,500}?\\bfrom\\h*+)?[\"'][^\"'\\n]++[\"'];?\\h*+$"
              + "|export\\h++(?:(?:const|let|var)\\h++\\w++\\h*+[=:]|default\\h++(?:function|\\w*+[({;])"
              + "|function\\h++\\w++\\(|[{*]).*+(?:\\R\\S.*+|\\R++[\\h})].*+)*+)");

  /** MyST writes a callout as a fence. */
  private static final Pattern FENCED_CALLOUT =
      Pattern.compile(
          "`{3,}+\\{(?:admonition|attention|caution|danger|hint|important|note|seealso|tip|warning)}.*+");

  /** Bounds the search for the end of a tag. */
  private static final int LONGEST = 20_000;

  private static final int SHORT = 100;

  private final String text;
  private final AlignedText.Builder folded;
  private int patience = 100;

  private SiteTags(AlignedText source) {
    text = source.text();
    folded = source.derive();
  }

  static AlignedText fold(AlignedText source) {
    return new SiteTags(source).fold();
  }

  private AlignedText fold() {
    int closingFence = -1;
    int afterCallout = -1;
    int i = 0;
    while (i < text.length()) {
      char c = text.charAt(i);
      if (i == closingFence) {
        folded.replace(i, afterCallout, String.valueOf(PLACEHOLDER));
      } else if (c == '`' && replace(FENCED_CALLOUT, i, PLACEHOLDER)) {
        afterCallout = CodeSpans.skip(text, i);
        closingFence = afterCallout;
        while (text.charAt(closingFence - 1) == '`') {
          closingFence--;
        }
      } else if (mayOpenTag(c, i + 1 < text.length() ? text.charAt(i + 1) : ' ')) {
        foldTag(i);
      } else if ((c == 'i' || c == 'e') && (i == 0 || text.charAt(i - 1) == '\n')) {
        replace(MODULE_STATEMENT, i, PLACEHOLDER);
      }
      i = folded.position() > i ? folded.position() : CodeSpans.skip(text, i);
    }
    return folded.buildWithRest();
  }

  private static boolean mayOpenTag(char c, char next) {
    return c == '{'
        || (c == '<' && Character.isUpperCase(next))
        || (c == ':' && Character.isLowerCase(next));
  }

  private void foldTag(int i) {
    if (!replace(TAG, i, PLACEHOLDER)
        && !replace(VALUE, i, Formulas.PLACEHOLDER)
        && !replace(DIRECTIVE, i, PLACEHOLDER)) {
      Matcher role = at(ROLE, i);
      if (role.lookingAt()) {
        folded.replace(i, role.end() + 1, "`");
        folded.copyTo(CodeSpans.skip(text, role.end()));
      }
    }
  }

  private boolean replace(Pattern pattern, int start, char placeholder) {
    Matcher found = at(pattern, start);
    if (found.lookingAt()) {
      folded.replace(start, found.end(), String.valueOf(placeholder));
      return true;
    }
    // Or else many tags that never end would each cost a whole search.
    patience -= found.hitEnd() ? 1 : 0;
    return false;
  }

  private Matcher at(Pattern pattern, int start) {
    return pattern
        .matcher(text)
        .region(start, Math.min(text.length(), start + (patience > 0 ? LONGEST : SHORT)))
        .useTransparentBounds(true)
        .useAnchoringBounds(false);
  }
}
