package org.textcoherence.cli.input;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * How to read input.
 *
 * @param format the format of all input, or null to tell by each name and content
 * @param encoding the encoding of input without a byte-order mark, or null to detect it
 * @param textColumn the column or field that holds the text, or null for the usual ones
 * @param maxCharacters the longest document
 * @param maxRecord the most characters in a line, row or grid file
 * @param maxNesting the deepest JSON
 */
public record InputOptions(
    @Nullable InputFormat format,
    @Nullable Charset encoding,
    @Nullable String textColumn,
    int maxCharacters,
    int maxRecord,
    int maxNesting) {

  String documentTooLong() {
    return "the document is longer than the limit of "
        + maxCharacters
        + " characters; split it, or raise --max-characters";
  }

  String recordTooLong() {
    return "the record is longer than the limit of "
        + maxRecord
        + " characters; split it, or raise --max-record";
  }
}
