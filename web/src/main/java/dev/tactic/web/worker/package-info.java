/**
 * What the page asks of the other modules. It runs in a Web Worker, as WebAssembly. The calls and
 * the shapes of their answers are set out in {@code scripts/protocol.d.ts}. Start with {@link
 * Exports}.
 */
@NullMarked
package dev.tactic.web.worker;

import org.jspecify.annotations.NullMarked;
