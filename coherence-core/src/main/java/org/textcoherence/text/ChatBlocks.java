package org.textcoherence.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.text.Block.Kind;

/**
 * Finds a chat model's reasoning and tool calls. Each is folded into a paragraph of one character,
 * so that nothing in it can pass for markup.
 */
final class ChatBlocks {
  private static final String REASONING =
      "think|thinking|thoughts?|reasoning|reflection|scratch_?pad|inner_monologue";
  private static final String TOOL_CALL =
      "tool[_▁-]?(?:calls?(?:_section)?|use|code|request|response|results?|outputs?)"
          + "|function_?(?:calls?|results?|response)|function(?=[=>])|invoke";

  /** As in {@code </think>}, {@code [THINK]}, {@code <|end_of_thought|>} and their kin. */
  private static final Pattern TAG =
      Pattern.compile(
          ("(?i)(?:<[|｜]?|◁|\\[(?=(?-i:/?[A-Z_]++)](?![(\\[:])))"
                  + "(?:(?<slash>/|end_(?:of_)?)|(?:begin|start)_(?:of_)?)?(?:\\w{1,12}:)?"
                  + "(?:(?<reasoning>%s)|(?<tool>%s))(?:[_▁](?:begin|(?<end>end)))?"
                  + "(?:(?:=|\\h++\\w++=)[^<>\\n]{1,200}+)?(?:[|｜]?>|[▷\\]])")
              .formatted(REASONING, TOOL_CALL));

  private static final Pattern SENTENCE_GOES_ON =
      Pattern.compile("\\h++[\\p{Ll}…]|\\h*+[.,;:!?)\"'”’`]");
  private static final Pattern ARGUMENTS = Pattern.compile("\\s*+(?:[{\\[<]|\\w++[({\\[])");
  private static final Pattern BLANK_LINE = Pattern.compile("\\r?\\n\\h*+(?:\\r?\\n|\\z)");
  private static final int INDENT_OF_CODE = 4;

  private record Tag(Kind kind, String name, boolean closes, int start, int end) {}

  private final AlignedText source;
  private final String text;
  private final AlignedText.Builder folded;
  private final Map<Integer, Kind> kinds = new HashMap<>();

  private ChatBlocks(AlignedText source) {
    this.source = source;
    this.text = source.text();
    this.folded = source.derive();
  }

  static ChatBlocks find(AlignedText source) {
    ChatBlocks blocks = new ChatBlocks(source);
    blocks.foldAll();
    return blocks;
  }

  AlignedText folded() {
    return folded.buildWithRest();
  }

  /** Returns the kind of each block by its start in the caller's text. */
  Map<Integer, Kind> kinds() {
    return kinds;
  }

  private void foldAll() {
    List<Tag> tags = tags();
    Map<Tag, Tag> closings = closings(tags);
    boolean reasoned = false;
    int i = 0;
    for (Tag tag : tags) {
      while (i < tag.start()) {
        i = CodeSpans.skip(text, i);
      }
      if (i > tag.start()) {
        continue;
      }
      if (!tag.closes()) {
        endOfBlock(tag, closings).ifPresent(end -> fold(tag.kind(), tag.start(), end));
      } else if (tag.kind() == Kind.REASONING && !reasoned && endsReasoning(tag)) {
        // The chat template held the opening tag.
        int start = folded.position();
        while (isSpace(text.charAt(start))) {
          start++;
        }
        fold(tag.kind(), start, tag.end());
      }
      reasoned |= tag.kind() == Kind.REASONING;
      i = Math.max(i, folded.position());
    }
  }

  private List<Tag> tags() {
    List<Tag> tags = new ArrayList<>();
    Matcher tag = TAG.matcher(text);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c == '<' || c == '[' || c == '◁') && tag.region(i, text.length()).lookingAt()) {
        boolean reasoning = tag.group("reasoning") != null;
        String name = tag.group(reasoning ? "reasoning" : "tool").toLowerCase(Locale.ROOT);
        boolean closes = tag.group("slash") != null || tag.group("end") != null;
        // Without a name, this is a tag of DocBook or a placeholder.
        if (closes || !tag.group().equalsIgnoreCase("<function>")) {
          tags.add(
              new Tag(reasoning ? Kind.REASONING : Kind.TOOL_CALL, name, closes, i, tag.end()));
        }
      }
    }
    return tags;
  }

  /** Pairs each opening tag with the next closing tag of its name that is not quoted. */
  private Map<Tag, Tag> closings(List<Tag> tags) {
    Map<Tag, Tag> closings = new HashMap<>();
    Map<String, Tag> next = new HashMap<>();
    for (int i = tags.size() - 1; i >= 0; i--) {
      Tag tag = tags.get(i);
      if (!tag.closes() && next.containsKey(tag.name())) {
        closings.put(tag, next.get(tag.name()));
      } else if (tag.closes()
          && (!text.startsWith("`", tag.end()) || !text.startsWith("`", tag.start() - 1))) {
        next.put(tag.name(), tag);
      }
    }
    return closings;
  }

  private Optional<Integer> endOfBlock(Tag opening, Map<Tag, Tag> closings) {
    char before = before(opening);
    boolean call = opening.kind() == Kind.TOOL_CALL && follows(ARGUMENTS, opening);
    boolean inSentence = follows(SENTENCE_GOES_ON, opening);
    Tag closing = closings.get(opening);
    if (closing == null) {
      if (call && "\0\n.!?:".indexOf(before) >= 0) {
        Matcher end = BLANK_LINE.matcher(text);
        return Optional.of(end.find(opening.end()) ? end.start() : text.length());
      }
      boolean unclosed = before == '\0' && opening.kind() == Kind.REASONING && !inSentence;
      return unclosed ? Optional.of(text.stripTrailing().length()) : Optional.empty();
    }
    boolean opensLine = before == '\0' || before == '\n';
    boolean real =
        follows(SENTENCE_GOES_ON, closing)
            ? opensLine && (!inSentence || before(closing) == '\n')
            : opensLine || ".!?:".indexOf(before) >= 0 || (call && before != '\t');
    return real ? Optional.of(closing.end()) : Optional.empty();
  }

  private boolean endsReasoning(Tag closing) {
    char before = before(closing);
    boolean glued = Character.isLetterOrDigit(before) && text.charAt(closing.start() - 1) == before;
    return (glued || "\0\n.!?。".indexOf(before) >= 0) && !follows(SENTENCE_GOES_ON, closing);
  }

  /**
   * Returns the character before the tag and its spaces: NUL at the start of the text or right
   * after another block, a line feed at the start of a line, and a tab if it is indented as code.
   */
  private char before(Tag tag) {
    int i = startOfGap(tag.start());
    String gap = text.substring(i, tag.start()).replace('\r', '\n').replace("\t", "    ");
    int lineEnd = gap.lastIndexOf('\n');
    if (i == folded.position()) {
      return '\0';
    } else if (lineEnd < 0) {
      return text.charAt(i - 1);
    }
    return gap.length() - lineEnd > INDENT_OF_CODE ? '\t' : '\n';
  }

  private int startOfGap(int end) {
    int start = end;
    while (start > folded.position() && isSpace(text.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  private boolean follows(Pattern pattern, Tag tag) {
    return pattern.matcher(text).region(tag.end(), text.length()).lookingAt();
  }

  private void fold(Kind kind, int start, int end) {
    kinds.put(source.start(start), kind);
    int next = end;
    while (next < text.length() && isSpace(text.charAt(next))) {
      next++;
    }
    folded.replace(startOfGap(start), start, "\n\n");
    folded.put(String.valueOf(Formulas.PLACEHOLDER), end);
    folded.put("\n\n", next);
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || c == '\uFEFF';
  }
}
