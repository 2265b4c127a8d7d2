package org.textcoherence.io;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Example;

/** Reads what a record says about its document's quality. */
final class Labels {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++([.,]\\d*+)?|[.,]\\d++)([eE][+-]?\\d++)?");

  private Labels() {}

  /** Adds the ratings. A blank rating is none. */
  static void rate(Example.Builder example, String rating, List<String> ratings, String place) {
    if (!Names.trim(rating).isEmpty()) {
      example.rating(number(rating, place));
    }
    example.ratings(ratings.stream().map(each -> number(each, place)).toList());
  }

  static void checkPermutation(List<Integer> order, int sentences, String place) {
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
