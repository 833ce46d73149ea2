/**
 * Reads programs from disk within their own folders, and writes files whole or not at all. Start
 * with {@link ProgramFolders}.
 */
@NullMarked
package dev.tactic.files;

import org.jspecify.annotations.NullMarked;
