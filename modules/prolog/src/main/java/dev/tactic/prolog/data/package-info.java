/** Terms as a running engine holds them. Start with {@link HeapTerm}. */
package dev.tactic.prolog.data;
