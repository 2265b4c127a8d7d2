/** Tests of the whole project: its architecture, its manual and its promised file formats. */
package org.textcoherence.checks;
