package org.textcoherence.io;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Example;
import org.textcoherence.gridfile.GridFile;
import org.textcoherence.text.Text;

/** Reads what a record says about its document's quality. */
final class Labels {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++([.,]\\d*+)?|[.,]\\d++)([eE][+-]?\\d++)?");

  private Labels() {}

  /** Adds the ratings. A blank rating is none. */
  static void rate(Example.Builder example, String rating, List<?> ratings, String place) {
    if (!Names.trim(rating).isEmpty()) {
      example.rating(number(rating, place));
    }
    example.ratings(ratings.stream().map(each -> number(each.toString(), place)).toList());
  }

  /** Adds the worse orders of a JSON record, each a list of indices or the text of a grid. */
  static void permute(Example.Builder example, Object value, OptionalInt sentences, String place) {
    List<List<Integer>> orders = new ArrayList<>();
    List<Text> grids = new ArrayList<>();
    if (!(value instanceof List<?> all)) {
      throw noPermutations(place);
    }
    for (Object each : all) {
      if (each instanceof String grid) {
        grids.add(Text.of(GridFile.read(grid, place + ", permutation " + (grids.size() + 1))));
      } else if (each instanceof List<?> order
          && order.stream().allMatch(Integer.class::isInstance)) {
        List<Integer> indices = order.stream().map(Integer.class::cast).toList();
        checkPermutation(indices, sentences.orElse(indices.size()), place);
        orders.add(indices);
      } else {
        throw noPermutations(place);
      }
    }
    example.permutations(orders).permutedTexts(grids);
  }

  private static InvalidInputException noPermutations(String place) {
    return new InvalidInputException(
        place + ": \"permutations\" must hold arrays of sentence indices, such as [[1, 0, 2]]");
  }

  private static void checkPermutation(List<Integer> order, int sentences, String place) {
    if (!order.stream().sorted().toList().equals(IntStream.range(0, sentences).boxed().toList())) {
      throw new InvalidInputException(
          place
              + ": the permutation "
              + Names.quoted(order.toString())
              + " must hold each index below "
              + sentences
              + " once");
    }
  }

  /** Reads a number with a decimal point or a decimal comma. */
  private static double number(String text, String place) {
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
