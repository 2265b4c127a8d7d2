package org.textcoherence.segment;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A stretch of the caller's text that keeps to one subject. */
public final class Segment {
  private final int start;
  private final int end;
  private final String text;
  private final String prefix;
  private final List<String> headings;
  private final @Nullable String tableHeader;
  private final @Nullable String codeLanguage;
  private final List<String> entities;

  Segment(
      int start,
      int end,
      String text,
      String prefix,
      List<String> headings,
      @Nullable String tableHeader,
      @Nullable String codeLanguage,
      List<String> entities) {
    this.start = start;
    this.end = end;
    this.text = text;
    this.prefix = prefix;
    this.headings = List.copyOf(headings);
    this.tableHeader = tableHeader;
    this.codeLanguage = codeLanguage;
    this.entities = List.copyOf(entities);
  }

  static String join(List<String> headings) {
    return String.join(" > ", headings);
  }

  /** Returns the offset of the first character in the caller's text. */
  public int start() {
    return start;
  }

  /** Returns the offset after the last character in the caller's text. */
  public int end() {
    return end;
  }

  /**
   * Returns the caller's text between the offsets, with its markup and its spaces, unless
   * {@linkplain SegmentOptions#withTagsStripped tags are stripped}.
   */
  public String text() {
    return text;
  }

  /**
   * Returns what to put before the text so that it can be read alone: its headings, and the header
   * or the fence of the table or code in which it starts. It is "" unless {@linkplain
   * SegmentOptions#withPrefix asked for}.
   */
  public String prefix() {
    return prefix;
  }

  /** Returns the headings under which the segment's first words stand, from the top down. */
  public List<String> headings() {
    return headings;
  }

  /** Returns the header row of a table of which the segment has only a part. */
  public Optional<String> tableHeader() {
    return Optional.ofNullable(tableHeader);
  }

  /** Returns the language of a code block of which the segment has only a part. */
  public Optional<String> codeLanguage() {
    return Optional.ofNullable(codeLanguage);
  }

  /** Returns up to five things that the segment is about, the foremost first. */
  public List<String> entities() {
    return entities;
  }

  /**
   * Returns the segment's place as the flat values that a vector store takes: {@code start_offset},
   * {@code end_offset} and, where it has them, {@code headings} joined by " &gt; ", {@code
   * table_header} and {@code code_language}.
   */
  public Map<String, Object> metadata() {
    Map<String, Object> metadata = new LinkedHashMap<>();
    metadata.put("start_offset", start);
    metadata.put("end_offset", end);
    if (!headings.isEmpty()) {
      metadata.put("headings", join(headings));
    }
    tableHeader().ifPresent(row -> metadata.put("table_header", row));
    codeLanguage().ifPresent(language -> metadata.put("code_language", language));
    return Collections.unmodifiableMap(metadata);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Segment that
        && start == that.start
        && end == that.end
        && text.equals(that.text)
        && prefix.equals(that.prefix)
        && headings.equals(that.headings)
        && Objects.equals(tableHeader, that.tableHeader)
        && Objects.equals(codeLanguage, that.codeLanguage)
        && entities.equals(that.entities);
  }

  @Override
  public int hashCode() {
    return Objects.hash(start, text);
  }

  /** Returns the offsets and the entities. */
  @Override
  public String toString() {
    return "[" + start + ", " + end + "): " + String.join(", ", entities);
  }
}
