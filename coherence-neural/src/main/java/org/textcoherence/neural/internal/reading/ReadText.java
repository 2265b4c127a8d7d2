package org.textcoherence.neural.internal.reading;

import java.util.List;

/**
 * A document as the language model read it in one order.
 *
 * @param context the tokens of what the text follows; usually none
 * @param sentences those that are not blank
 * @param ending the log-probability of a line end after the last
 */
public record ReadText(List<Integer> context, List<ReadSentence> sentences, double ending) {}
