package org.textcoherence.judging.checks;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.textcoherence.text.Block;
import org.textcoherence.verdict.Problem;

/** A control token of a chat template, outside code and quotation. */
final class TemplateTokenCheck implements Check {
  private static final String TOKEN =
      "<[|｜][\\w▁ .:-]{1,40}[|｜]>|\\[/?(?:INST|SYSTEM_PROMPT)]|<</?SYS>>"
          + "|<(?:start|end)_of_turn>|<[be]os>|</s>|^### (?:Human|Assistant):";

  /** What only mentions a token comes first, and so uses it up. */
  private static final Pattern MENTION_OR_TOKEN =
      Pattern.compile(
          "(?m)^ {0,3}>[^\\n]*+|(`{1,3}+)[^`\\n]{1,300}+\\1|\"[^\"\\n]{1,300}+\"|“[^”\\n]{1,300}+”"
              + "|(?<!\\w)['‘][^'’\\n]{1,60}+['’](?!\\w)|<(s|code)>[^\\n]{0,300}?</\\2>|(?<token>"
              + TOKEN
              + ")");

  private static final Pattern ANY_TOKEN = Pattern.compile(TOKEN, Pattern.MULTILINE);

  @Override
  public String kind() {
    return "template-token";
  }

  @Override
  public Optional<Problem> find(CheckedText text) {
    String source = text.source();
    if (!ANY_TOKEN.matcher(source).find()) {
      return Optional.empty();
    }
    Matcher found = MENTION_OR_TOKEN.matcher(source);
    for (Block block : text.blocks()) {
      found.region(block.start(), block.end());
      boolean code = isCode(block, source);
      while (!code && found.find()) {
        if (found.group("token") != null) {
          String message = "The text leaks the token " + found.group() + " of a chat template.";
          return Optional.of(Problem.of(kind(), found.start(), found.end(), message));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isCode(Block block, String source) {
    return block.kind() == Block.Kind.NOT_PROSE
        && (Fences.opens(block.text())
            || Stream.of("    ", "\t", "<pre").anyMatch(block.text()::startsWith)
            || source.startsWith("    ", block.start() - 4));
  }
}
