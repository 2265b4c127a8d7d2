package org.textcoherence.score;

import org.textcoherence.verdict.Verdict;

/**
 * All by which a text is ranked among its rivals.
 *
 * @param relevance from 0 to 1: how much the text says, and how near that is to its context
 */
public record Merit(Score score, Verdict verdict, double relevance) {}
