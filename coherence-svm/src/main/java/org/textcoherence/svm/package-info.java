/**
 * The ranking SVM, and SVMlight's files.
 *
 * <p>With this module on the class path, training finds the ranker {@code svm} through {@link
 * org.textcoherence.svm.SvmRankerProvider}. It turns each pair into the difference of its two
 * vectors, lets liblinear find weights that make the differences positive, and returns a plain
 * {@link org.textcoherence.api.LinearModel}. So scoring does not need this module.
 *
 * <p>{@link org.textcoherence.svm.SvmLight} exchanges data and models with SVMlight, whose features
 * are numbers. A {@link org.textcoherence.svm.FeatureNumbering} translates those to and from names.
 */
@NullMarked
package org.textcoherence.svm;

import org.jspecify.annotations.NullMarked;
