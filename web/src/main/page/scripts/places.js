/** @import { Clue, Place, ProgramFile, Score } from "./protocol.js" */
import { diagram } from "./board.js";
import { clauseAt } from "./clause.js";
import { element } from "./dom.js";

/**
 * A line of one of a program's files.
 * @typedef {{file: ProgramFile, line: number}} Spot
 */

/**
 * The file and line that a place names, unless it lies in other text, such as a library.
 * @param {ProgramFile[]} files
 * @param {Place | null} place
 * @returns {Spot | null}
 */
export function locate(files, place) {
  const [, name, line] = /^(?:\.\/)?(.*):(\d+)$/s.exec(place ?? "") ?? [];
  const file = files.find((candidate) => candidate.name === name);
  return file ? { file, line: Number(line) } : null;
}

/**
 * As in "line 12", or "search.pl:12" where there are several files.
 * @param {ProgramFile[]} files
 * @param {Spot} spot
 */
export function nameOf(files, { file, line }) {
  return files.length > 1 ? `${file.name}:${line}` : `line ${line}`;
}

/** Writes remarks about one program, each with a button that goes to its line. */
export class Citations {
  #files;
  #onVisit;

  /**
   * @param {ProgramFile[]} files the text that the remarks were made about
   * @param {(spot: Spot, column: number) => void} onVisit
   */
  constructor(files, onVisit) {
    this.#files = files;
    this.#onVisit = onVisit;
  }

  /**
   * @param {Clue} clue
   * @param {string} [style]
   * @param {number} [column]
   */
  item({ text, source, board }, style = "", column = 1) {
    const item = element("li", { class: style }, ...withCode(text), ...(board ? [diagram(board)] : []));
    const spot = locate(this.#files, source);
    if (spot) {
      const name = nameOf(this.#files, spot).replace(/^line /, "Line ");
      const button = element("button", { type: "button", class: "place" }, name);
      button.addEventListener("click", () => this.#onVisit(spot, column));
      item.prepend(button, " ");
    }
    return item;
  }

  /**
   * The clause that stands at a place; nothing if that lies in other text.
   * @param {Place | null} place
   */
  quote(place) {
    const spot = locate(this.#files, place);
    if (!spot) {
      return [];
    }
    const heading = element("span", {}, `% ${spot.file.name}:${spot.line}\n`);
    return [
      element("pre", { class: "clause", tabindex: "0" }, heading, clauseAt(spot.file.text, spot.line).join("\n")),
    ];
  }

  /** @param {import("./protocol.js").Problem} problem */
  problem({ severity, source, column, message }) {
    return this.item({ text: `${severity}: ${message}`, source }, severity, column);
  }
}

/**
 * A sentence, with what stands between backticks set as code.
 * @param {string} text
 */
export function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? element("code", {}, part) : part));
}

/**
 * A search's scores beside the true values; nothing if it has none.
 * @param {Score[]} scores
 */
export function scoreTable(scores) {
  const row = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ texts) =>
    element("tr", {}, ...texts.map((text) => element(tag, {}, text)));
  const rows = scores.map(({ cell, score, value }) => row("td", [String(cell), score, value ?? "unknown"]));
  const head = row("th", ["Cell", "Its score", "True value"]);
  return rows.length === 0 ? [] : [element("table", { class: "scores" }, head, ...rows)];
}
