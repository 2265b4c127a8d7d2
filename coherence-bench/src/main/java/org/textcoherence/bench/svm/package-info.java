/** Measures how the ranking SVM's cost grows with the number of pairs. */
@NullMarked
package org.textcoherence.bench.svm;

import org.jspecify.annotations.NullMarked;
