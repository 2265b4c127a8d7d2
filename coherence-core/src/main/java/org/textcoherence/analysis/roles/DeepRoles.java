package org.textcoherence.analysis.roles;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.spi.RoleAssigner;

/** Reads each token's deep role off its relation, in linear time. */
final class DeepRoles implements RoleAssigner {
  @Override
  public Set<String> languages() {
    return ANY_LANGUAGE;
  }

  @Override
  public Set<Layer> needs() {
    return Set.of(Layer.WORDS, Layer.TREES);
  }

  @Override
  public List<Role> assign(Sentence sentence) {
    Role[] roles = new Role[sentence.size()];
    boolean[] passive = passives(sentence);
    for (int i = 0; i < roles.length; i++) {
      Role own = ownRole(sentence, sentence.token(i), passive);
      if (own != null) {
        roles[i] = own;
      }
    }
    for (int i = 0; i < roles.length; i++) {
      int source = i;
      while (roles[source] == null) {
        source = sentence.token(source).head();
      }
      for (int heir = i; heir != source; heir = sentence.token(heir).head()) {
        roles[heir] = roles[source];
      }
    }
    return List.of(roles);
  }

  /** Returns null for a token that takes its head's role. */
  private static @Nullable Role ownRole(Sentence sentence, Token token, boolean[] passive) {
    if (token.head() == Token.ROOT) {
      return Role.OTHER;
    }
    return switch (token.relation()) {
      case "conj", "appos", "compound", "flat" -> null;
      case "nsubj" -> passive[token.head()] ? Role.OBJECT : Role.SUBJECT;
      case "obl:agent" -> Role.SUBJECT;
      case "nsubj:pass", "obj", "iobj" -> Role.OBJECT;
      // spaCy's English trees hang the agent under its "by".
      case "pobj" -> sentence.token(token.head()).hasRelation("agent") ? Role.SUBJECT : Role.OTHER;
      default -> token.relation().indexOf(':') < 0 ? Role.OTHER : roleOfSubtype(token);
    };
  }

  private static @Nullable Role roleOfSubtype(Token token) {
    if (token.hasRelation("nsubj")) {
      return Role.SUBJECT;
    }
    if (token.hasRelation("obj") || token.hasRelation("iobj")) {
      return Role.OBJECT;
    }
    boolean inherits =
        token.hasRelation("conj")
            || token.hasRelation("appos")
            || token.hasRelation("compound")
            || token.hasRelation("flat");
    return inherits ? null : Role.OTHER;
  }

  /** A parser may mark the auxiliary of a passive and still miss the subject's subtype. */
  private static boolean[] passives(Sentence sentence) {
    boolean[] passive = new boolean[sentence.size()];
    for (int i = 0; i < passive.length; i++) {
      Token token = sentence.token(i);
      if (token.head() != Token.ROOT && token.relation().equals("aux:pass")) {
        passive[token.head()] = true;
      }
    }
    return passive;
  }
}
