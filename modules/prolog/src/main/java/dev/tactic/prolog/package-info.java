/**
 * A Prolog engine that follows SWI-Prolog 9. Start with {@link Engine}: load a {@link Source}, open
 * a {@link Query}, and read each {@link Solution} as {@link Term}s. A program reaches the outside
 * world only through its {@link Host}, which also sets its {@link Limits}.
 */
package dev.tactic.prolog;
