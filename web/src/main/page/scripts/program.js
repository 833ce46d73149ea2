/** @import { Contender, ProgramFile, Shape, Text, Who } from "./protocol.js" */

export const PERSON = "human";
export const EDITOR = "editor";
export const SMALLEST = { rows: 3, cols: 3, line: 3 };

const ROLES = ["main", "part", "starter", "adapter"];

/**
 * Whether two plain values are the same throughout.
 * @param {unknown} one
 * @param {unknown} other
 */
export function same(one, other) {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/**
 * @param {Who} who
 * @param {ProgramFile[]} files the editor's
 * @returns {Contender}
 */
export function contender(who, files) {
  return { who, files: who === EDITOR ? files : [] };
}

/** @param {ProgramFile[]} files */
export function mainOf(files) {
  return files.find((file) => file.role === "main") ?? files[0];
}

/** @param {Contender} contender */
export function titleOf({ who, files }) {
  return who === EDITOR ? mainOf(files).name : who;
}

/** @param {Shape} board */
export function describeBoard({ rows, cols, line, gravity }) {
  return `${rows}×${cols}, ${line} in a row${gravity ? ", gravity" : ""}`;
}

/**
 * Gives files their roles. The main one is the longest that no other names, since a file that is
 * consulted must be named. The tabs show the guess, and let it be changed.
 * @param {Text[]} texts
 * @returns {ProgramFile[]}
 */
export function arrange(texts) {
  const stem = (/** @type {Text} */ file) => file.name.replace(/^.*\/|\.[^.]*$/g, "");
  const loads = (/** @type {Text} */ file) =>
    (file.text.match(/^\s*[:?]-\s*(?:\[|consult|ensure_loaded|use_module|include|load_files).*/gm) ?? [])
      .join()
      .split(/[^\p{L}\p{N}_-]+/u);
  const isAdapter = (/** @type {Text} */ file) => texts.length > 1 && /adapter/i.test(stem(file));
  const rank = (/** @type {Text} */ file) =>
    Number(texts.some((other) => other !== file && loads(other).includes(stem(file)))) + 2 * Number(isAdapter(file));
  const [main, ...others] = texts.toSorted((a, b) => rank(a) - rank(b) || b.text.length - a.text.length);
  return [
    { name: main.name, text: main.text, role: "main" },
    ...others.map(
      (file) => /** @type {const} */ ({ name: file.name, text: file.text, role: isAdapter(file) ? "adapter" : "part" }),
    ),
  ];
}

/**
 * Files from storage or from a link, if they make a program.
 * @param {any} files
 * @returns {ProgramFile[] | null}
 */
export function readFiles(files) {
  const sound =
    Array.isArray(files) &&
    files.every((file) => typeof file?.name === "string" && typeof file.text === "string") &&
    files.every((file) => ROLES.includes(file.role)) &&
    files.filter((file) => file.role === "main").length === 1 &&
    new Set(files.map((file) => file.name)).size === files.length;
  return sound ? files.map(({ name, text, role }) => ({ name, text, role })) : null;
}

/**
 * A board from storage, from a link or from a form, if it is one.
 * @param {any} board
 * @returns {Shape | null}
 */
export function readBoard(board) {
  const { rows, cols, line, gravity } = board ?? {};
  const sound = [rows, cols, line].every((number) => Number.isInteger(number) && number >= 3 && number <= 8);
  return sound && line <= Math.max(rows, cols) ? { rows, cols, line, ...(gravity === true && { gravity }) } : null;
}
