package org.textcoherence.opennlp.internal.text;

import java.util.Locale;
import java.util.Set;

/** The short word lists behind the splitting rules. Look-ups ignore case unless they say not. */
final class English {
  private static final Set<String> LEADING_ABBREVIATIONS =
      words(
          """
          mr mrs ms messrs mme mlle dr drs prof gov sen sens rep reps gen lt col maj capt cmdr sgt
          cpl pvt adm brig rev fr hon pres supt insp det atty mt e.g i.e cf vs viz approx""");
  private static final Set<String> ABBREVIATIONS =
      words(
          """
          inc corp co ltd bros plc llc dept univ assn jr sr esq ph.d st ave blvd rd hwy etc al jan
          feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri ft lb lbs oz hr hrs
          sq ala ariz calif colo conn fla ga kan ky md mich minn mont neb nev okla tenn va vt wis
          wyo ibid incl esp misc govt natl intl spp sp v""");
  private static final Set<String> CAPITALISED_ABBREVIATIONS =
      words("Mar Mon Wed Sat Ark Del Ill Ind La Mass Miss Mo Ore Pa Tex Wash");
  private static final Set<String> ABBREVIATIONS_BEFORE_NUMBERS =
      words("no nos fig figs vol vols p pp ch sec art eq ref refs ca c ext tel mar est op pt rs");
  private static final Set<String> OPENERS =
      words(
          """
          the a an this that these those there here it its he his she her they their we our you
          your i my in on at by for from with as after before during since while when where what
          why how who which if although though because but and however yet so then thus also some
          many most all both each no not one other such now later meanwhile according despite
          nobody nothing everyone none""");
  private static final Set<String> CONNECTORS =
      words(
          """
          the a an of in on at to by for from with as and or but nor that than is are was were be
          his her its their our my your into about between called named said""");
  private static final Set<String> SPEECH_VERBS =
      words(
          """
          said says asked asks cried cries shouted shouts replied replies exclaimed whispered yelled
          demanded answered called screamed shrieked roared bellowed barked snapped growled hissed
          snarled groaned moaned sighed gasped muttered mumbled murmured grumbled wailed sobbed
          pleaded begged urged warned ordered insisted protested inquired enquired queried wondered
          added repeated continued interrupted retorted teased joked laughed chuckled squealed
          stammered blurted hollered echoed wrote""");
  private static final Set<String> NEGATED =
      words("do does did is are was were has have had could would should ca wo");
  private static final Set<String> CLITICS = words("s m d re ve ll");

  private English() {}

  /** Returns whether a full stop after the word belongs to it, given the next character. */
  static boolean isAbbreviation(String word, char next) {
    String lower = lower(word);
    return LEADING_ABBREVIATIONS.contains(lower)
        || ABBREVIATIONS.contains(lower)
        || CAPITALISED_ABBREVIATIONS.contains(word)
        || (Characters.isDigit(next) && ABBREVIATIONS_BEFORE_NUMBERS.contains(lower))
        || isInitials(word);
  }

  /** Returns whether the word is an abbreviation that never ends a sentence, like a title. */
  static boolean isLeadingAbbreviation(String word) {
    return LEADING_ABBREVIATIONS.contains(lower(word));
  }

  /** Returns whether the word is capitalised, which only the start of a sentence would explain. */
  static boolean isOpener(String word) {
    return !word.isEmpty()
        && Character.isUpperCase(word.charAt(0))
        && OPENERS.contains(lower(word));
  }

  /** Returns whether the word asks for more, so that no heading ends in it. */
  static boolean isConnector(String word) {
    return CONNECTORS.contains(lower(word));
  }

  static boolean isSpeechVerb(String word) {
    return SPEECH_VERBS.contains(lower(word));
  }

  /** Returns whether the letters, after an apostrophe, are a word of their own. */
  static boolean isClitic(String letters) {
    return CLITICS.contains(lower(letters));
  }

  /** Returns whether the letters and "nt" are a negation that lacks its apostrophe. */
  static boolean isNegated(String letters) {
    return NEGATED.contains(lower(letters));
  }

  /** Matches "J", "U.S" and "a.m". */
  private static boolean isInitials(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (i % 2 == 0 ? !Character.isLetter(word.charAt(i)) : word.charAt(i) != '.') {
        return false;
      }
    }
    return word.length() == 1 ? Character.isUpperCase(word.charAt(0)) : word.length() % 2 == 1;
  }

  private static String lower(String word) {
    return word.toLowerCase(Locale.ROOT);
  }

  private static Set<String> words(String list) {
    return Set.of(list.replace('\n', ' ').split(" "));
  }
}
