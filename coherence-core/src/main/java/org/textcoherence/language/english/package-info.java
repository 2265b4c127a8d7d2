/** What core knows of English. The word lists are resources beside these classes. */
@NullMarked
package org.textcoherence.language.english;

import org.jspecify.annotations.NullMarked;
