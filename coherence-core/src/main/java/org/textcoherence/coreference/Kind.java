package org.textcoherence.coreference;

/** What sort of thing a phrase refers to. */
enum Kind {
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

  boolean isPerson() {
    return this == MAN || this == WOMAN || this == PERSON;
  }

  /** Returns whether one referent can be of both kinds. */
  boolean agreesWith(Kind other) {
    if (this == other || this == UNKNOWN || other == UNKNOWN) {
      return true;
    }
    return isPerson() == other.isPerson() && (!isPerson() || this == PERSON || other == PERSON);
  }

  /** Returns the kind after a further mention, which may only add to what is known. */
  Kind refinedBy(Kind other) {
    return this == UNKNOWN || (this == PERSON && other.isPerson()) ? other : this;
  }
}
