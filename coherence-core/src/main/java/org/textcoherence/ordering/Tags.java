package org.textcoherence.ordering;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pairs the tags of HTML, of templates and of callouts, which a new order must not part. */
final class Tags {
  private static final Pattern TAG =
      Pattern.compile(
          String.join(
              "|",
              "`[^`\\n]*+`|<!--(?s:.*?)(?:-->|\\z)",
              "(?i:<(script|style)\\b(?s:.*?)(?:</\\1>|\\z))",
              "<(?<slash>/)?(?<element>[A-Za-z][\\w.-]*+)(?:\\s[^<>]*+)?(?<!/)>",
              "(?:\\{%-?|\\{\\{[<%])\\h*+(?<end>end|/)?\\h*+(?<template>[\\w-]++)[^{}]*+}}?",
              ":(?:begin|(?<tab>end))_tab:",
              "(?<![^\\n])\\h*+(?::{2,}+|///)(?<callout>.*+)"));

  /** Elements that have no end tag, or need none. */
  private static final Pattern NEEDS_NO_END =
      Pattern.compile("br|wbr|img|hr|input|meta|link|p|li|d[dt]|t[dhr]");

  /**
   * An element, or a tag without a partner, which then stands for both ends.
   *
   * @param name empty for the tags of a template or a callout
   */
  record Element(String name, Span opening, Span closing) {
    boolean isPaired() {
      return !opening.equals(closing);
    }
  }

  private Tags() {}

  /** Returns the elements whose tags stand in these parts of the source. */
  static List<Element> in(String source, List<Span> parts) {
    List<Element> elements = new ArrayList<>();
    Map<String, Deque<Element>> open = new HashMap<>();
    Matcher tag = TAG.matcher(source).useTransparentBounds(true);
    for (Span part : parts) {
      for (tag.region(part.start(), part.end()); tag.find(); ) {
        if (tag.group().startsWith("`") || tag.group().startsWith("<!") || tag.group(1) != null) {
          continue;
        }
        Span span = new Span(tag.start(), tag.end());
        String name = group(tag, "element").toLowerCase(Locale.ROOT);
        Deque<Element> stack =
            open.computeIfAbsent(name + " " + group(tag, "template"), unused -> new ArrayDeque<>());
        if (closes(tag)) {
          elements.add(new Element(name, stack.isEmpty() ? span : stack.pop().opening(), span));
        } else {
          stack.push(new Element(name, span, span));
        }
      }
    }
    open.values().stream()
        .flatMap(Deque::stream)
        .filter(lone -> !lone.name().isEmpty() && !NEEDS_NO_END.matcher(lone.name()).matches())
        .forEach(elements::add);
    return elements;
  }

  private static boolean closes(Matcher tag) {
    String callout = tag.group("callout");
    return tag.group("slash") != null
        || tag.group("end") != null
        || tag.group("tab") != null
        || (callout != null && callout.isBlank());
  }

  private static String group(Matcher tag, String name) {
    String found = tag.group(name);
    return found == null ? "" : found;
  }
}
