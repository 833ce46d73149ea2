/** Generates JVM code for the engine's hot predicates. Start with {@link JvmCodeGenerator}. */
package dev.tactic.prolog.jvm;
