package org.textcoherence.testkit.fuzz;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages valid samples in one to three places. The same seed gives the same mutants. */
final class Mutations {
  private static final int MOST_STEPS = 3;
  private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");
  private static final int[] EXTREME_INTS = {
    0, 1, -1, Integer.MAX_VALUE, Integer.MIN_VALUE, 1 << 30, 0x7ff80000, 0x7ff00000
  };
  private static final List<String> EXTREME_NUMBERS =
      List.of(
          ("0 1 -1 -0 +1 00 0x1F 1. .5 1,5 2147483647 2147483648 -2147483648 9223372036854775807"
                  + " 99999999999999999999 1e308 1e999 -1e999 1e-999 NaN Infinity \u0663")
              .split(" ", -1));
  private static final List<String> ODD_TEXT =
      List.of(
          ("\0 \t \n \r \r\n \n\n \u0085 \u00a0 \u2028 \u200b \u202e \ufeff \ufffd \ud800 \udc00"
                  + " \ud83d\ude00 e\u0301 \u0130 \u00df \u4e2d \" ' \\ , : = | # _ - ( ) [ ] { }")
              .split(" ", -1));

  private final Random random;

  Mutations(long seed) {
    random = new Random(seed);
  }

  /** Returns one of the samples with flipped bits, cuts, splices or extreme integers. */
  byte[] bytes(List<byte[]> samples) {
    return mutant(samples, this::mutate);
  }

  /** Returns one of the samples with cuts, splices, moved lines, extreme numbers or odd Unicode. */
  String text(List<String> samples) {
    return mutant(samples, this::mutate);
  }

  private <T> T mutant(List<T> samples, BinaryOperator<T> step) {
    T mutant = pick(samples);
    for (int steps = 1 + random.nextInt(MOST_STEPS); steps > 0; steps--) {
      mutant = step.apply(mutant, pick(samples));
    }
    return mutant;
  }

  private byte[] mutate(byte[] bytes, byte[] splice) {
    int from = random.nextInt(bytes.length + 1);
    int to = endOfRun(from, bytes.length);
    int spliceFrom = random.nextInt(splice.length + 1);
    byte[] patch =
        switch (random.nextInt(6)) {
          case 0 -> {
            to = bytes.length;
            yield new byte[0];
          }
          case 1 -> new byte[0];
          case 2 -> Arrays.copyOfRange(splice, spliceFrom, endOfRun(spliceFrom, splice.length));
          case 3 -> {
            to = Math.min(bytes.length, from + Integer.BYTES);
            int extreme = EXTREME_INTS[random.nextInt(EXTREME_INTS.length)];
            yield ByteBuffer.allocate(Integer.BYTES).putInt(extreme).array();
          }
          default -> {
            to = Math.min(bytes.length, from + 1);
            int original = from < to ? bytes[from] : 0;
            yield new byte[] {(byte) (original ^ (1 << random.nextInt(Byte.SIZE)))};
          }
        };
    return ByteBuffer.allocate(from + patch.length + bytes.length - to)
        .put(bytes, 0, from)
        .put(patch)
        .put(bytes, to, bytes.length - to)
        .array();
  }

  private String mutate(String text, String splice) {
    int from = random.nextInt(text.length() + 1);
    int to = endOfRun(from, text.length());
    int spliceFrom = random.nextInt(splice.length() + 1);
    return switch (random.nextInt(10)) {
      case 0 -> text.substring(0, from);
      case 1 -> replace(text, from, to, "");
      case 2 ->
          replace(
              text, from, to, splice.substring(spliceFrom, endOfRun(spliceFrom, splice.length())));
      case 3 -> replace(text, from, to, text.substring(from, to).repeat(2 + random.nextInt(200)));
      case 4 -> replace(text, from, from, pick(ODD_TEXT));
      case 5 -> replace(text, from, Math.min(text.length(), from + 1), pick(ODD_TEXT));
      case 6, 7 -> withExtremeNumber(text);
      default -> withMovedLine(text);
    };
  }

  private String withExtremeNumber(String text) {
    List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
    if (numbers.isEmpty()) {
      return text + pick(EXTREME_NUMBERS);
    }
    MatchResult number = pick(numbers);
    // A small number reaches the checks that an extreme one fails too early to meet.
    String other = random.nextInt(4) == 0 ? "" + random.nextInt(20) : pick(EXTREME_NUMBERS);
    return replace(text, number.start(), number.end(), other);
  }

  private String withMovedLine(String text) {
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    int line = random.nextInt(lines.size());
    switch (random.nextInt(3)) {
      case 0 -> lines.remove(line);
      case 1 -> lines.add(line, lines.get(line));
      default -> Collections.swap(lines, line, random.nextInt(lines.size()));
    }
    return String.join("\n", lines);
  }

  private int endOfRun(int from, int length) {
    return Math.min(length, from + 1 + random.nextInt(random.nextBoolean() ? 4 : 64));
  }

  private static String replace(String text, int from, int to, String patch) {
    return text.substring(0, from) + patch + text.substring(to);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
