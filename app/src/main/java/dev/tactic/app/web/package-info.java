/**
 * Serves or exports the page. Everything that the page does, it does in the browser. Start with
 * {@link WebCommand}.
 */
@NullMarked
package dev.tactic.app.web;

import org.jspecify.annotations.NullMarked;
