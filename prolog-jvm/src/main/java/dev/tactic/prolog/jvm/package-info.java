/** Generates JVM code for the engine's hot clauses. Start with {@link JvmCodeGenerator}. */
package dev.tactic.prolog.jvm;
