package org.textcoherence.analysis.roles;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.conllu.Trees;

class DeepRolesTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          OXXXS, Bills/NOUN/3/nsubj:pass were/AUX/3/aux:pass paid/VERB/0/root by/ADP/5/case Ann/PROPN/3/obl:agent
          OXXXX, Bills/NOUN/3/nsubj:pass got/AUX/3/aux:pass paid/VERB/0/root by/ADP/5/case May/PROPN/3/obl
          OXX,   Bills/NOUN/3/nsubj were/AUX/3/aux:pass paid/VERB/0/root
          OXXS,  Bills/NOUN/2/nsubjpass paid/VERB/0/ROOT by/ADP/2/agent Ann/PROPN/3/pobj
          SXXX,  Cows/NOUN/2/nsubj graze/VERB/0/root by/ADP/4/case lakes/NOUN/2/obl
          SXOO,  Ann/PROPN/2/nsubj gave/VERB/0/root Bo/PROPN/2/iobj tea/NOUN/2/obj
          SXSXO, Ann/PROPN/2/nsubj says/VERB/0/root rain/NOUN/4/nsubj hit/VERB/2/ccomp us/PRON/4/obj
          SXSSX, Cats/NOUN/5/nsubj and/CCONJ/4/cc farm/NOUN/4/compound dogs/NOUN/1/conj ran/VERB/0/root
          XOOO,  Meet/VERB/0/root Ann/PROPN/1/obj Lee/PROPN/2/flat:name chair/NOUN/2/appos
          XXSX,  Ann/PROPN/3/nmod:poss 's/PART/1/case plan/NOUN/4/nsubj failed/VERB/0/root
          SXX,   Ann/PROPN/3/nsubj is/AUX/3/cop chair/NOUN/0/root
          X,     Alone/NOUN/0/conj
          """)
  void givesEachTokenItsDeepRole(String expected, String tree) {
    List<Role> roles = new DeepRoles().assign(Trees.of(tree).sentence(0));

    assertThat(roles.stream().map(role -> "" + role.symbol()).collect(joining()))
        .isEqualTo(expected);
  }

  @Test
  void aRoleIsInheritedDownAChainOfAnyLength() {
    int size = 200_000;
    List<Token> tokens =
        IntStream.range(0, size)
            .mapToObj(
                i ->
                    Token.builder("w", 0, 0)
                        .dependency(
                            i == size - 1 ? Token.ROOT : i + 1, i == size - 2 ? "obj" : "compound")
                        .build())
            .toList();

    assertThat(new DeepRoles().assign(Sentence.of("", 0, tokens)).get(0)).isEqualTo(Role.OBJECT);
  }
}
