/**
 * Not API. Cuts raw text into sentences and tokens. Rules settle what layout and spelling make
 * certain, and OpenNLP models decide the rest. A model only ever sees a short window, so any text
 * takes linear time. Start at {@code SentenceSplitter}, then {@code TokenSplitter}.
 */
@NullMarked
package org.textcoherence.opennlp.internal.text;

import org.jspecify.annotations.NullMarked;
