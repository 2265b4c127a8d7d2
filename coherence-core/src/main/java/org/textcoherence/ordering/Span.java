package org.textcoherence.ordering;

/** A half-open range of the caller's text. */
record Span(int start, int end) {
  String of(String source) {
    return source.substring(start, end);
  }
}
