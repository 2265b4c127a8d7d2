package org.textcoherence.corenlp;

import edu.stanford.nlp.coref.data.CorefChain;
import edu.stanford.nlp.coref.data.CorefChain.CorefMention;
import edu.stanford.nlp.coref.data.Dictionaries.MentionType;
import edu.stanford.nlp.ling.CoreLabel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.textcoherence.api.Entity;
import org.textcoherence.api.Mention;

/** Gathers one document's entities from the chains of its windows. */
final class Chains {
  private final List<Group> groups = new ArrayList<>();
  private final Map<String, Group> earlierNames = new HashMap<>();
  private final Map<String, Group> nouns = new HashMap<>();
  private final Set<Mention> taken = new HashSet<>();
  private final Set<Mention> heads = new HashSet<>();
  private final boolean withOtherNouns;

  private record Group(String name, List<Mention> mentions) {}

  Chains(boolean withOtherNouns) {
    this.withOtherNouns = withOtherNouns;
  }

  void add(ResolverWindow window, List<CorefChain> chains) {
    Map<String, Group> names = new HashMap<>();
    for (CorefChain chain : chains) {
      List<CorefMention> mentions = chain.getMentionsInTextualOrder();
      boolean loosePronoun = withOtherNouns && isPersonalPronoun(head(window, mentions.get(0)));
      if (mentions.size() > 1 || loosePronoun) {
        addChain(window, chain, names);
      }
    }
    earlierNames.putAll(names);
    if (withOtherNouns) {
      window.tokens().forEach(token -> addNoun(window, token));
    }
  }

  List<Entity> entities() {
    return groups.stream()
        .filter(group -> !group.mentions().isEmpty())
        .map(group -> Entity.of(group.name(), group.mentions()))
        .sorted(Comparator.comparing(entity -> entity.mentions().get(0)))
        .toList();
  }

  private void addChain(ResolverWindow window, CorefChain chain, Map<String, Group> names) {
    CorefMention best = chain.getRepresentativeMention();
    // A name carries its chain on from an earlier window.
    boolean named = best.mentionType == MentionType.PROPER;
    Group group = named ? earlierNames.get(best.mentionSpan) : null;
    if (group == null) {
      group = newGroup(lowerCase(head(window, best)));
    }
    for (CorefMention found : chain.getMentionsInTextualOrder()) {
      Mention mention =
          window.mention(
              found.sentNum - 1, found.startIndex - 1, found.endIndex - 1, found.headIndex - 1);
      if (taken.add(mention)) {
        group.mentions().add(mention);
        heads.add(Mention.of(mention.sentence(), mention.head()));
      }
      if (found.mentionType == MentionType.PROPER) {
        names.put(found.mentionSpan, group);
        markName(window, found, mention);
      }
    }
  }

  /** The first words of a chained name are no entities of their own. */
  private void markName(ResolverWindow window, CorefMention found, Mention mention) {
    for (int back = 1; back <= mention.head() - mention.start(); back++) {
      if (!window.token(found.sentNum - 1, found.headIndex - 1 - back).tag().startsWith("NNP")) {
        return;
      }
      heads.add(Mention.of(mention.sentence(), mention.head() - back));
    }
  }

  private void addNoun(ResolverWindow window, CoreLabel token) {
    int index = token.index() - 1;
    Mention mention = window.mention(token.sentIndex(), index, index + 1, index);
    if (token.tag().startsWith("NN") && !heads.contains(mention)) {
      nouns.computeIfAbsent(lowerCase(token), this::newGroup).mentions().add(mention);
    }
  }

  private Group newGroup(String name) {
    Group group = new Group(name, new ArrayList<>());
    groups.add(group);
    return group;
  }

  private static CoreLabel head(ResolverWindow window, CorefMention mention) {
    return window.token(mention.sentNum - 1, mention.headIndex - 1);
  }

  private static boolean isPersonalPronoun(CoreLabel token) {
    return token.tag().startsWith("PRP");
  }

  private static String lowerCase(CoreLabel token) {
    return token.word().toLowerCase(Locale.ROOT);
  }
}
