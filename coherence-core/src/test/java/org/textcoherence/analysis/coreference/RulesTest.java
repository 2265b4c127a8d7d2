package org.textcoherence.analysis.coreference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Token;
import org.textcoherence.conllu.Trees;
import org.textcoherence.language.english.Pronoun;

/** These trees have neither Penn tags nor morphology: the least that a parser may give. */
class RulesTest {
  private static final Rules RULES = new Rules();

  private static List<String> chains(String... trees) {
    return Chains.of(RULES, Trees.of(trees));
  }

  private static String theNounLeft(String determiner, String noun) {
    return determiner + "/DET/2/det " + noun + "/NOUN/3/nsubj left/VERB/0/root";
  }

  private static String left(String word, String tag) {
    return word + "/" + tag + "/2/nsubj left/VERB/0/root";
  }

  @Test
  void aCompanyKeepsItsColumnUnderEveryName() {
    assertThat(
            chains(
                "The/DET/3/det Justice/PROPN/3/compound Department/PROPN/4/nsubj sued/VERB/0/root"
                    + " Acme/PROPN/6/compound Corp./PROPN/4/obj",
                theNounLeft("The", "company"),
                left("Acme", "PROPN"),
                theNounLeft("The", "department")))
        .containsExactly(
            "department: The Justice Department | The department",
            "acme: Acme Corp. | The company | Acme");
  }

  @Test
  void theCompanyIsTheOneInFocus() {
    assertThat(
            chains(
                left("Acme", "PROPN"), theNounLeft("The", "firm"),
                left("Globex", "PROPN"), theNounLeft("The", "company")))
        .containsExactly("acme: Acme | The firm", "globex: Globex | The company");
  }

  @Test
  void shortFormsOfANameMatchButRelativesDoNot() {
    assertThat(
            chains(
                "Ann/PROPN/3/nsubj Lee/PROPN/1/flat left/VERB/0/root",
                "Dr./PROPN/2/nmod:desc Lee/PROPN/3/nsubj left/VERB/0/root",
                left("Ann", "PROPN"),
                "John/PROPN/3/nsubj Lee/PROPN/1/flat left/VERB/0/root"))
        .containsExactly("lee: Ann Lee | Dr. Lee | Ann", "lee: John Lee");
  }

  @Test
  void yorkIsNotNewYork() {
    assertThat(chains("New/PROPN/2/compound York/PROPN/0/root", left("York", "PROPN"))).hasSize(2);
  }

  @Test
  void anAcronymMatchesItsName() {
    assertThat(
            chains(
                "Bank/PROPN/0/root of/ADP/4/case New/PROPN/4/compound Zealand/PROPN/1/nmod",
                "World/PROPN/3/compound Trade/PROPN/3/compound Organization/PROPN/0/root",
                left("BNZ", "PROPN"),
                left("W.T.O.", "PROPN")))
        .contains("bnz: Bank of New Zealand | BNZ", "w.t.o.: World Trade Organization | W.T.O.");
  }

  @Test
  void anAppositiveRenamesButAnAddressDoesNot() {
    assertThat(
            chains(
                "Okafor/PROPN/0/root ,/PUNCT/4/punct a/DET/4/det baker/NOUN/1/appos",
                theNounLeft("The", "baker"),
                "Athens/PROPN/0/root ,/PUNCT/3/punct Greece/PROPN/1/appos",
                theNounLeft("The", "country")))
        .containsExactly(
            "okafor: Okafor | a baker | The baker",
            "athens: Athens",
            "greece: Greece | The country");
  }

  @Test
  void aDefiniteTakesUpItsNounAndAnIndefiniteIntroducesAnother() {
    assertThat(
            chains(
                theNounLeft("An", "airplane"), theNounLeft("The", "plane"),
                theNounLeft("A", "plane"), theNounLeft("The", "planes")))
        .containsExactly(
            "airplane: An airplane | The plane", "plane: A plane", "planes: The planes");
  }

  @Test
  void onlyContrastingAdjectivesTellThingsApart() {
    String engine = "the/DET/3/det ?/ADJ/3/amod engine/NOUN/0/root";

    assertThat(
            chains(
                Stream.of("left", "right", "left", "faulty")
                    .map(adjective -> engine.replace("?", adjective))
                    .toArray(String[]::new)))
        .containsExactly(
            "engine: the left engine | the left engine | the faulty engine",
            "engine: the right engine");
  }

  @Test
  void aNameSurvivesCommonTagsAndAConjunction() {
    assertThat(
            chains(
                "Ford/PROPN/3/compound Motor/NOUN/3/compound Co./NOUN/0/root",
                "Food/PROPN/4/compound and/CCONJ/3/cc Drug/PROPN/1/conj Administration/PROPN/0/root",
                left("Ford", "PROPN"),
                left("FDA", "PROPN")))
        .containsExactly("ford: Ford Motor Co. | Ford", "fda: Food and Drug Administration | FDA");
  }

  @Test
  void anUnlistedDescriptionDoesNotMakeAPersonAThing() {
    assertThat(chains("Okafor/PROPN/0/root a/DET/3/det doula/NOUN/1/appos", left("She", "PRON")))
        .containsExactly("okafor: Okafor | a doula | She");
  }

  @Test
  void theyAfterTwoPeopleIsNotLeftDangling() {
    assertThat(chains("Mary/PROPN/2/nsubj met/VERB/0/root John/PROPN/2/obj", left("They", "PRON")))
        .containsExactly("mary: Mary | They", "john: John");
    assertThat(chains(left("Mary", "PROPN"), left("They", "PRON"))).contains("they: They");
  }

  @Test
  void ownersTellThingsApart() {
    String mine = "my/PRON/2/nmod:poss car/NOUN/0/root";

    assertThat(chains(mine, "your/PRON/2/nmod:poss car/NOUN/0/root", mine))
        .contains("car: my car | my car", "car: your car");
  }

  @Test
  void aModifierNounHasItsColumn() {
    assertThat(chains(theNounLeft("The", "fuel"), "fuel/NOUN/2/compound pump/NOUN/0/root"))
        .containsExactly("fuel: The fuel | fuel", "pump: fuel pump");
  }

  @Test
  void aModifierAndAHeadTakeEachOtherUp() {
    String failure = "brake/NOUN/2/compound failure/NOUN/0/root";

    assertThat(chains(theNounLeft("The", "brakes"), failure))
        .contains("brakes: The brakes | brake");
    assertThat(chains(failure, theNounLeft("The", "brake"))).contains("brake: brake | The brake");
  }

  @Test
  void aMeasureIsNoEntityAndTwoThingsAreNoApposition() {
    assertThat(chains("18/NUM/2/nummod miles/NOUN/0/root")).isEmpty();
    assertThat(chains("fields/NOUN/0/root trees/NOUN/1/appos")).hasSize(2);
  }

  @Test
  void pronounsAgreeInNumberGenderAndPerson() {
    assertThat(
            chains(
                "Mary/PROPN/2/nsubj gave/VERB/0/root John/PROPN/2/iobj apples/NOUN/2/obj"
                    + " in/ADP/7/case a/DET/7/det box/NOUN/2/obl",
                "He/PRON/2/nsubj showed/VERB/0/root her/PRON/2/iobj them/PRON/2/obj"
                    + " in/ADP/6/case it/PRON/2/obl",
                "I/PRON/2/nsubj saw/VERB/0/root myself/PRON/2/obj"))
        .containsExactly(
            "mary: Mary | her",
            "john: John | He",
            "apples: apples | them",
            "box: a box | it",
            "i: I | myself");
  }

  @Test
  void onlyAReflexiveIsItsOwnSubject() {
    String saw = "Mary/PROPN/2/nsubj saw/VERB/0/root ";

    assertThat(chains(saw + "herself/PRON/2/obj")).containsExactly("mary: Mary | herself");
    assertThat(chains(saw + "her/PRON/2/obj")).containsExactly("mary: Mary", "her: her");
  }

  @Test
  void theyTakesUpACoordinationOrAQuantifier() {
    String both = "Mary/PROPN/4/nsubj and/CCONJ/3/cc John/PROPN/1/conj met/VERB/0/root";

    assertThat(chains(both)).containsExactly("mary: Mary", "john: John");
    assertThat(chains(both, left("They", "PRON"))).contains("mary: Mary and John | They");
    assertThat(chains(left("Many", "ADJ"), left("They", "PRON")))
        .containsExactly("many: Many | They");
  }

  @Test
  void aPronounWithNothingToReferToStartsAnEntity() {
    assertThat(chains(theNounLeft("The", "train"), left("She", "PRON"), left("Mary", "PROPN")))
        .containsExactly("train: The train", "she: She", "mary: Mary");
  }

  @Test
  void aPronounInAnOpeningClauseMayPointForward() {
    assertThat(
            chains(
                "Before/SCONJ/3/mark she/PRON/3/nsubj left/VERB/5/advcl"
                    + " Mary/PROPN/5/nsubj ate/VERB/0/root"))
        .containsExactly("mary: she | Mary");
  }

  @Test
  void aQuotedIIsTheSpeaker() {
    assertThat(
            chains(
                "“/PUNCT/3/punct I/PRON/3/nsubj won/VERB/6/ccomp ”/PUNCT/3/punct"
                    + " Mary/PROPN/6/nsubj said/VERB/0/root"))
        .containsExactly("mary: I | Mary");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "It/PRON/2/expl matters/VERB/0/root",
        "It/PRON/2/nsubj rained/VERB/0/root",
        "It/PRON/2/nsubj seems/VERB/0/root so/ADV/2/ccomp",
        "It/PRON/3/nsubj is/AUX/3/cop hard/ADJ/0/root to/PART/5/mark say/VERB/3/advcl"
      })
  void anEmptyItIsNoMention(String tree) {
    assertThat(chains(theNounLeft("The", "train"), tree)).containsExactly("train: The train");
  }

  @Test
  void aGivenNameTellsTheGender() {
    assertThat(
            chains("Rashid/PROPN/2/nsubj met/VERB/0/root Greta/PROPN/2/obj", left("She", "PRON")))
        .containsExactly("rashid: Rashid", "greta: Greta | She");
    assertThat(chains(left("Faith", "NOUN"), left("She", "PRON")))
        .containsExactly("faith: Faith | She");
    assertThat(chains(left("Faith", "NOUN"), left("It", "PRON")))
        .containsExactly("faith: Faith | It");
  }

  @ParameterizedTest
  @ValueSource(strings = {"butler", "nanny", "jockey", "midwife", "tycoon", "nomad"})
  void anyNounForAPersonCanBeShe(String noun) {
    assertThat(chains(theNounLeft("The", noun), left("She", "PRON"))).hasSize(1);
    assertThat(chains(theNounLeft("The", "train"), left("She", "PRON"))).hasSize(2);
    assertThat(Pronoun.thatCouldMean(noun(noun))).contains(Pronoun.SHE);
    assertThat(Pronoun.thatCouldMean(noun("train"))).doesNotContain(Pronoun.SHE);
  }

  @Test
  void aParticipleMakesNoOtherKindOfThing() {
    assertThat(
            chains(left("Forms", "NOUN"), "Signed/VERB/2/amod forms/NOUN/3/nsubj left/VERB/0/root"))
        .containsExactly("forms: Forms | Signed forms");
    assertThat(
            chains(left("Forms", "NOUN"), "Blank/ADJ/2/amod forms/NOUN/3/nsubj left/VERB/0/root"))
        .hasSize(2);
  }

  @Test
  void itStillRefersInItSeemsToWork() {
    assertThat(
            chains(
                theNounLeft("The", "train"),
                "It/PRON/2/nsubj seems/VERB/0/root to/PART/4/mark work/VERB/2/xcomp"))
        .containsExactly("train: The train | It");
  }

  private static Token noun(String form) {
    return Token.builder(form, 0, form.length()).partOfSpeech(PartOfSpeech.NOUN).build();
  }
}
