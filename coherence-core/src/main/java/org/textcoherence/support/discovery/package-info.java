/**
 * Finds the stages on the class path or the module path.
 *
 * <p>Every stage, ours included, comes from a {@link org.textcoherence.spi.Provider} that {@link
 * java.util.ServiceLoader} finds. {@link org.textcoherence.support.discovery.Providers} looks one
 * up by its {@link org.textcoherence.support.discovery.StageKind} and id. The order of the path
 * never decides, and a broken plugin fails only the look-ups that could have meant it.
 *
 * <pre>{@code
 * Providers.discover().list(StageKind.PARSER).forEach(plugin -> System.out.println(plugin.id()));
 * }</pre>
 */
@NullMarked
package org.textcoherence.support.discovery;

import org.jspecify.annotations.NullMarked;
