package org.textcoherence.gridfile;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.textcoherence.api.Column;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Role;

/** Reads and writes grids as text: one line per entity, with its name and then its roles. */
public final class GridFile {
  private static final CharMatcher SPACE = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));
  private static final Splitter FIELDS = Splitter.on(SPACE).omitEmptyStrings();

  /** The two layouts. They differ only in their spaces, so one reader takes both. */
  public enum Format {
    /** Barzilay and Lapata's, in which the name starts the line. */
    AUTHORS(0),
    /** The Brown Coherence Toolkit's, in which the name is right-aligned to 20 characters. */
    BROWN(20);

    private final int nameWidth;

    Format(int nameWidth) {
      this.nameWidth = nameWidth;
    }
  }

  private GridFile() {}

  /**
   * Reads a grid in either format. Roles may be in either case, and empty lines are skipped. An
   * entity that is in no sentence has no column.
   *
   * @param source the file's name, for messages
   * @throws InvalidInputException with the file, the line and the cause, if the text is no grid
   */
  public static EntityGrid read(String text, String source) {
    List<Column> columns = new ArrayList<>();
    int sentences = 0;
    long number = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      number++;
      Iterator<String> fields = FIELDS.split(lines.next()).iterator();
      if (!fields.hasNext()) {
        continue;
      }
      String name = fields.next();
      String symbols = symbols(fields, source, number);
      if (symbols.isEmpty()) {
        throw InvalidInputException.at(
            source,
            number,
            quoted(name) + " has no roles; write a name, then S, O, X or - for each sentence");
      }
      if (sentences > 0 && symbols.length() != sentences) {
        throw InvalidInputException.at(
            source,
            number,
            quoted(name)
                + " has roles for "
                + symbols.length()
                + " sentences, but the lines above have "
                + sentences);
      }
      sentences = symbols.length();
      if (!CharMatcher.is(Role.ABSENT.symbol()).matchesAllOf(symbols)) {
        columns.add(Column.of(name, symbols));
      }
    }
    return EntityGrid.of(sentences, columns);
  }

  /** Writes a grid. A space in a name becomes {@code _}. */
  public static void write(EntityGrid grid, Format format, Appendable out) throws IOException {
    for (Column column : grid.columns()) {
      String name = column.name().isEmpty() ? "_" : SPACE.replaceFrom(column.name(), '_');
      StringBuilder line = new StringBuilder(Strings.padStart(name, format.nameWidth, ' '));
      grid.symbols(column).chars().forEach(symbol -> line.append(' ').append((char) symbol));
      out.append(line).append('\n');
    }
  }

  private static String symbols(Iterator<String> fields, String source, long line) {
    StringBuilder symbols = new StringBuilder();
    while (fields.hasNext()) {
      String field = fields.next();
      char symbol = Ascii.toUpperCase(field.charAt(0));
      if (field.length() > 1 || "SOX-".indexOf(symbol) < 0) {
        throw InvalidInputException.at(
            source, line, quoted(field) + " is no role; use S, O, X or -, separated by spaces");
      }
      symbols.append(symbol);
    }
    return symbols.toString();
  }

  private static String quoted(String field) {
    return "'" + Ascii.truncate(field, 40, "...") + "'";
  }
}
