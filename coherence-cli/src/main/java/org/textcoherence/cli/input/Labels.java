package org.textcoherence.cli.input;

import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.InvalidInputException;

/**
 * What a record says about its document's quality.
 *
 * @param ratings each rater's own rating
 * @param permutations worse orders, as sentence indices
 * @param permutedGrids worse orders, as grids
 */
public record Labels(
    OptionalDouble rating,
    List<Double> ratings,
    List<List<Integer>> permutations,
    List<EntityGrid> permutedGrids) {
  static final Labels NONE = new Labels(OptionalDouble.empty(), List.of(), List.of(), List.of());

  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++([.,]\\d*+)?|[.,]\\d++)([eE][+-]?\\d++)?");

  /** Throws unless each permutation orders just so many sentences. */
  public void checkPermutations(int sentences, String place) {
    List<Integer> all = IntStream.range(0, sentences).boxed().toList();
    for (List<Integer> order : permutations) {
      if (!order.stream().sorted().toList().equals(all)) {
        throw new InvalidInputException(
            place
                + ": the permutation "
                + Names.quoted(order.toString())
                + " must hold each index below "
                + sentences
                + " once");
      }
    }
  }

  /** Reads a rating, which is absent if it is blank. */
  static OptionalDouble rating(String text, String place) {
    return Names.trim(text).isEmpty()
        ? OptionalDouble.empty()
        : OptionalDouble.of(number(text, place));
  }

  /** Reads a number with a decimal point or a decimal comma. */
  static double number(String text, String place) {
    String number = Names.trim(text).replace('−', '-');
    if (NUMBER.matcher(number).matches()) {
      double value = Double.parseDouble(number.replace(',', '.'));
      if (Double.isFinite(value)) {
        return value;
      }
    }
    throw new InvalidInputException(
        place
            + ": the rating "
            + Names.quoted(text)
            + " is no number; write it like 4, 3.5 or 3,5");
  }
}
