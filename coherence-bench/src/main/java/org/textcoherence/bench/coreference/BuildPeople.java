package org.textcoherence.bench.coreference;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Writes {@code people.txt} for the resolver {@code rules}. Arguments: the folder with WordNet's
 * {@code index.noun} and {@code data.noun}, then files of US births whose lines start with {@code
 * name,sex,count}.
 */
public final class BuildPeople {
  private static final String FILE =
      "coherence-core/src/main/resources/org/textcoherence/language/english/people.txt";
  private static final String HEADER =
      """
      # Written by coreference.BuildPeople; do not edit. The classes are described in WordFacts.java.
      # Given names are from the US Social Security Administration's counts of births (public domain).
      # Nouns are from WordNet 3.0, Copyright 2006 by Princeton University; see WORDNET-LICENSE.
      """;

  private static final int FEWEST_BIRTHS = 1000;
  private static final int CLASSIC_BIRTHS = 60_000;
  private static final double SURE_SHARE = 0.9;
  private static final int WORDS_PER_LINE = 10;

  // WordNet's lexicographer files.
  private static final int GROUP = 14;
  private static final int LOCATION = 15;
  private static final int PERSON = 18;

  /** One meaning of a noun. A proper one is written with a capital. */
  private record Sense(int file, boolean instance, List<String> spellings) {
    boolean isCommonNoun(String word) {
      return !instance && spellings.contains(word);
    }

    /** Returns whether it is a famous person's last name, as "Kennedy" is. */
    boolean isSurname(String word) {
      return instance
          && file == PERSON
          && spellings.stream().anyMatch(name -> lower(name).endsWith("_" + word))
          && spellings.stream().noneMatch(name -> lower(name).startsWith(word + "_"));
    }
  }

  private BuildPeople() {}

  public static void main(String[] arguments) throws IOException {
    Map<String, List<Sense>> nouns = readNouns(Path.of(arguments[0]));
    Map<String, Set<String>> classes = new TreeMap<>();
    nouns.forEach((noun, senses) -> add(classes, classOfNoun(noun, senses), noun));
    readBirths(List.of(arguments).subList(1, arguments.length))
        .forEach(
            (name, births) ->
                add(classes, classOfName(name, births, nouns.getOrDefault(name, List.of())), name));
    StringBuilder out = new StringBuilder(HEADER);
    classes.forEach(
        (name, words) ->
            Iterables.partition(words, WORDS_PER_LINE)
                .forEach(line -> out.append(name + ": " + String.join(" ", line) + "\n")));
    Files.writeString(Path.of(System.getProperty("coherence.root", ".")).resolve(FILE), out);
  }

  /** A "printer" is a likely person, and a "dog" may be one. Senses stand by their frequency. */
  private static String classOfNoun(String noun, List<Sense> all) {
    List<Integer> files =
        all.stream().filter(sense -> sense.isCommonNoun(noun)).map(Sense::file).toList();
    int first = files.indexOf(PERSON);
    if (first != 0) {
      return first == 1 ? "maybe-person" : "";
    }
    return 2 * Collections.frequency(files, PERSON) > files.size() ? "person" : "likely-person";
  }

  private static String classOfName(String name, long[] births, List<Sense> senses) {
    long all = births[0] + births[1];
    if (all < FEWEST_BIRTHS || Math.max(births[0], births[1]) < SURE_SHARE * all) {
      return "";
    }
    List<Sense> proper = senses.stream().filter(sense -> !sense.isCommonNoun(name)).toList();
    boolean place = !proper.isEmpty() && Set.of(LOCATION, GROUP).contains(proper.get(0).file());
    boolean female = births[0] > births[1];
    // Girls are named Kennedy and Madison, but a text that says only that means someone else.
    boolean surname = female && proper.stream().anyMatch(sense -> sense.isSurname(name));
    boolean classic = all > CLASSIC_BIRTHS;
    return (place || surname) && !classic ? "" : female ? "female" : "male";
  }

  private static void add(Map<String, Set<String>> classes, String name, String word) {
    if (!name.isEmpty() && word.matches("[a-z]{3,}")) {
      classes.computeIfAbsent(name, unused -> new TreeSet<>()).add(word);
    }
  }

  private static Map<String, List<Sense>> readNouns(Path folder) throws IOException {
    Map<String, Sense> synsets = new HashMap<>();
    for (List<String> fields : rows(folder.resolve("data.noun"))) {
      List<String> spellings = new ArrayList<>();
      for (int i = 0; i < Integer.parseInt(fields.get(3), 16); i++) {
        spellings.add(fields.get(4 + 2 * i));
      }
      synsets.put(
          fields.get(0),
          new Sense(Integer.parseInt(fields.get(1)), fields.contains("@i"), spellings));
    }
    Map<String, List<Sense>> nouns = new HashMap<>();
    for (List<String> fields : rows(folder.resolve("index.noun"))) {
      List<String> offsets =
          fields.subList(fields.size() - Integer.parseInt(fields.get(2)), fields.size());
      nouns.put(fields.get(0), offsets.stream().map(synsets::get).toList());
    }
    return nouns;
  }

  /** The lines of the licence are indented. */
  private static List<List<String>> rows(Path file) throws IOException {
    return Files.readAllLines(file).stream()
        .filter(line -> !line.startsWith(" "))
        .map(Splitter.on(' ').omitEmptyStrings()::splitToList)
        .toList();
  }

  /** Returns the number of girls and of boys for each name. */
  private static Map<String, long[]> readBirths(List<String> files) throws IOException {
    Map<String, long[]> births = new HashMap<>();
    for (String file : files) {
      try (Stream<String> lines = Files.lines(Path.of(file))) {
        lines
            .map(line -> Splitter.on(',').splitToList(lower(line)))
            .filter(row -> row.get(1).length() == 1)
            .forEach(
                row ->
                    births
                            .computeIfAbsent(row.get(0), unused -> new long[2])[
                            row.get(1).equals("f") ? 0 : 1] +=
                        Long.parseLong(row.get(2)));
      }
    }
    return births;
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
