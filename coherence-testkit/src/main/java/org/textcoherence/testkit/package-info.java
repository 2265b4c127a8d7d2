/**
 * Checks that a plugin keeps the promises of its interface.
 *
 * <p>There is one contract for each kind of stage, such as {@link
 * org.textcoherence.testkit.ParserContract}. Extend it in your tests and name your provider:
 *
 * <pre>{@code
 * class MyParserTest extends ParserContract {
 *   protected ParserProvider provider() {
 *     return new MyParserProvider();
 *   }
 * }
 * }</pre>
 *
 * <p>Each law is a seeded jqwik property. A failure says what to fix and shows the smallest input
 * found. {@link org.textcoherence.testkit.Generators} makes the inputs, for your own properties
 * too, and {@link org.textcoherence.testkit.GridInvariants} holds the laws of the entity grid.
 */
@NullMarked
package org.textcoherence.testkit;

import org.jspecify.annotations.NullMarked;
