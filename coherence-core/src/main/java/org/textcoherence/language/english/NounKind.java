package org.textcoherence.language.english;

/** What sort of thing a phrase refers to. */
public enum NounKind {
  MAN,
  WOMAN,
  /** A person whose gender is not known. */
  PERSON,
  ORGANIZATION,
  COUNTRY,
  PLACE,
  TIME,
  THING,
  UNKNOWN;

  public boolean isPerson() {
    return this == MAN || this == WOMAN || this == PERSON;
  }

  /** Returns whether one referent can be of both kinds. */
  public boolean agreesWith(NounKind other) {
    if (this == other || this == UNKNOWN || other == UNKNOWN) {
      return true;
    }
    return isPerson() == other.isPerson() && (!isPerson() || this == PERSON || other == PERSON);
  }

  /** Returns the kind after a further mention, which may only add to what is known. */
  public NounKind refinedBy(NounKind other) {
    return this == UNKNOWN || (this == PERSON && other.isPerson()) ? other : this;
  }
}
