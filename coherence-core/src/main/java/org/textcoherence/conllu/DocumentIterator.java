package org.textcoherence.conllu;

import com.google.common.base.Strings;
import com.google.common.collect.AbstractIterator;
import java.io.Reader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.lines.NumberedLines;

/** Cuts a file into documents, and finds the next one after a fault. */
final class DocumentIterator extends AbstractIterator<ConlluDocument> {
  private static final Pattern NEW_DOCUMENT =
      Pattern.compile("#\\s*+newdoc(?:\\s++id\\s*+=(.*)|\\s.*)?", Pattern.DOTALL);
  private static final int ROOM_FOR_COMMENTS = 10_000;

  private final NumberedLines lines;
  private final String source;
  private final int maxCharacters;
  private int count;
  private boolean skipping;

  /** The id on a "# newdoc" line that has been read, while its document has not. */
  private @Nullable String announced;

  DocumentIterator(Reader in, String source, int maxCharacters) {
    this.lines = new NumberedLines(in, source, (long) maxCharacters + ROOM_FOR_COMMENTS);
    this.source = source;
    this.maxCharacters = maxCharacters;
  }

  @Override
  protected @Nullable ConlluDocument computeNext() {
    while (skipping && announced == null) {
      String line = lines.next();
      if (line == null) {
        return endOfData();
      }
      announced = idOn(line);
    }
    skipping = false;
    String id = announced;
    announced = null;
    DocumentBuilder builder = new DocumentBuilder(lines, maxCharacters);
    try {
      for (String line = lines.next(); line != null; line = lines.next()) {
        String nextId = idOn(line);
        if (nextId == null) {
          builder.add(line);
        } else if (id == null && builder.isEmpty()) {
          id = nextId;
        } else {
          announced = nextId;
          break;
        }
      }
      if (id == null && builder.isEmpty()) {
        return endOfData();
      }
      Document document = builder.build();
      return new ConlluDocument(idOrDefault(id), () -> document);
    } catch (InvalidInputException fault) {
      skipping = true;
      return new ConlluDocument(
          idOrDefault(id),
          () -> {
            throw fault;
          });
    }
  }

  private String idOrDefault(@Nullable String id) {
    count++;
    if (id != null && !id.isEmpty()) {
      return id;
    }
    return count == 1 ? source : source + "#" + count;
  }

  /** Returns null unless the line starts a document, and "" if it gives no id. */
  private static @Nullable String idOn(String line) {
    Matcher matcher = line.startsWith("#") ? NEW_DOCUMENT.matcher(line) : null;
    return matcher != null && matcher.matches()
        ? Strings.nullToEmpty(matcher.group(1)).strip()
        : null;
  }
}
