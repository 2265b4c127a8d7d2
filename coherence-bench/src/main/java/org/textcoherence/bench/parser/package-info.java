/**
 * Trains the models of the default parser ({@link org.textcoherence.bench.parser.TrainParser}) and
 * measures it ({@link org.textcoherence.bench.parser.ParserAccuracy}). Features come from the
 * parser's own internal classes, so training and parsing cannot drift apart.
 */
@NullMarked
package org.textcoherence.bench.parser;

import org.jspecify.annotations.NullMarked;
