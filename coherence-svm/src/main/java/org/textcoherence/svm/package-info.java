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
 *
 * <h2>Training</h2>
 *
 * <p>Given pairs of a better and a worse text, it finds the w that minimises
 *
 * <p>½‖w‖² + C · Σ max(0, 1 − w · (Φ(better) − Φ(worse)))
 *
 * <p>with no bias. A text's score is w · Φ. The solver is liblinear's dual coordinate descent,
 * which stops at a tolerance of 0.01 or after 300 passes. At that limit it logs a warning: the
 * weights are usable but not quite the best, and a lower {@code svm.c-factor} or {@code
 * svm.scale=true} needs fewer passes. The same pairs and seed give the same weights, also when
 * several models train at once. liblinear has one switch for its console output, and training turns
 * it off for the whole JVM.
 *
 * <p>Keep {@code auto} unless you have a reason: transition probabilities differ so little within a
 * pair that a good C is in the hundreds.
 *
 * <p>Turn {@code svm.scale} on when you mix families with different units. A feature that differs
 * in a share p of the pairs, there by a root mean square of m, is divided by m · √((p + 0.1) /
 * 1.1). That is its root-mean-square difference, damped so that the typical difference of a rare
 * feature comes to at most 3.3. The scale is folded back into the weights, so the model takes
 * unscaled features.
 *
 * <p>Training takes at most 28 bytes for each feature in which a pair differs, on top of the pairs
 * themselves.
 *
 * <h2>SVMlight's files</h2>
 *
 * <p>{@code Model.of(recipe, named)} makes a model of those weights. To train on a data file, give
 * {@code SvmLight.preferences(SvmLight.readData(file))} to the ranker.
 *
 * <ul>
 *   <li>Data: {@code target qid:N index:value … # comment}. Each two lines with one {@code qid} and
 *       different targets make a pair. Refused: Indices that do not rise from 1, numbers that are
 *       not finite, {@code cost:} and {@code sid:}, over 10 million pairs.
 *   <li>Model: 11 header lines, then {@code coefficient index:value … #} for each support vector. w
 *       is their weighted sum. Refused: A kernel that is not linear, a threshold other than 0, more
 *       or fewer vectors than the header declares.
 * </ul>
 *
 * <p>An error names the file, the line and the cause. A line may have 16 million characters.
 */
@NullMarked
package org.textcoherence.svm;

import org.jspecify.annotations.NullMarked;
