/**
 * A BDI runtime. Start with {@link Agent}, which holds first beliefs and {@link Plan}s, and {@link
 * Mind}, which runs one. {@link Logic} writes Prolog terms and rules as Java expressions.
 */
package dev.tactic.agent;
