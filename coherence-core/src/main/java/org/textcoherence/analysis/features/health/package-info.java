/**
 * The extractor {@code health}: faults of wording. Each has a class that checks for it. They only
 * ever subtract, and are 0 in most edited prose, which makes different texts comparable.
 */
@NullMarked
package org.textcoherence.analysis.features.health;

import org.jspecify.annotations.NullMarked;
