/**
 * A teacher's assignment file, and the marks that its checks give one submission. {@code check},
 * {@code grade} and the page all mark here, so they agree. Start with {@link Assignment}, then
 * {@link Marker}.
 */
package dev.tactic.analysis.assignment;
