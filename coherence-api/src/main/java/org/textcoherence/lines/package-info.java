/** The reader of lines that our own file formats share. It is no API. */
@NullMarked
package org.textcoherence.lines;

import org.jspecify.annotations.NullMarked;
