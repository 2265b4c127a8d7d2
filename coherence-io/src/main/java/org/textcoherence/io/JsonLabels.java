package org.textcoherence.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.corpus.Example;
import org.textcoherence.gridfile.GridFile;
import org.textcoherence.text.Text;

/** The ratings and permutations of a JSON record. A fault is kept until they are asked for. */
final class JsonLabels {
  private final String place;
  private final List<String> ratings = new ArrayList<>();
  private final List<List<Integer>> permutations = new ArrayList<>();
  private final List<String> permutedGrids = new ArrayList<>();
  private String rating = "";
  private @Nullable String problem;

  JsonLabels(String place) {
    this.place = place;
  }

  void fail(String cause) {
    problem = cause;
  }

  void readRating(JsonParser parser) throws IOException {
    rating = parser.getText();
  }

  void readRatings(JsonParser parser) throws IOException {
    ratings.clear();
    if (!parser.isExpectedStartArrayToken()) {
      problem = "\"ratings\" must be an array of numbers";
      return;
    }
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      ratings.add(parser.getText());
      parser.skipChildren();
    }
  }

  void readPermutations(JsonParser parser) throws IOException {
    permutations.clear();
    permutedGrids.clear();
    boolean wellFormed = parser.isExpectedStartArrayToken();
    if (wellFormed) {
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        wellFormed &= readPermutation(parser);
      }
    }
    if (!wellFormed) {
      problem = "\"permutations\" must hold arrays of sentence indices, such as [[1, 0, 2]]";
    }
  }

  /** Takes the number of sentences, where it is known without a parser. */
  void addTo(Example.Builder example, OptionalInt sentences) {
    if (problem != null) {
      throw new InvalidInputException(place + ": " + problem);
    }
    Labels.rate(example, rating, ratings, place);
    permutations.forEach(
        order -> Labels.checkPermutation(order, sentences.orElse(order.size()), place));
    List<Text> grids = new ArrayList<>();
    for (String grid : permutedGrids) {
      grids.add(Text.of(GridFile.read(grid, place + ", permutation " + (grids.size() + 1))));
    }
    example.permutations(permutations).permutedTexts(grids);
  }

  private boolean readPermutation(JsonParser parser) throws IOException {
    if (parser.currentToken() == JsonToken.VALUE_STRING) {
      return permutedGrids.add(parser.getText());
    } else if (!parser.isExpectedStartArrayToken()) {
      parser.skipChildren();
      return false;
    }
    boolean wellFormed = true;
    List<Integer> order = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      if (parser.isExpectedNumberIntToken()
          && parser.getNumberType() == JsonParser.NumberType.INT) {
        order.add(parser.getIntValue());
      } else {
        wellFormed = false;
        parser.skipChildren();
      }
    }
    permutations.add(List.copyOf(order));
    return wellFormed;
  }
}
