/** @import { Draft } from "./draft.js" */
/** @import { Routes } from "./main.js" */
/** @import { Course, MarkSheet, ProgramFile } from "./protocol.js" */
import { diagram, sideToMove } from "./board.js";
import { element, find, onClick, reveal, say } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";
import { Citations, withCode } from "./places.js";
import { EDITOR, mainOf, same } from "./program.js";
import { stepper } from "./stepper.js";

/**
 * On a page that `tactic web --assignment` made, has every worker load programs as the assignment says.
 * @param {Engine} engine
 * @returns {Promise<Course | null>}
 */
export async function enrol(engine) {
  const address = document.querySelector("meta[name=assignment]")?.getAttribute("content");
  if (!address) {
    return null;
  }
  const response = await fetch(address, { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) {
    throw new Error("The assignment could not be fetched. Is the server still running?");
  }
  const { files } = await response.json();
  const course = await engine.call("enrol", files);
  Engine.course = files;
  return course;
}

/** The Check button of a course's page, and the mark that it gives. */
export class MarkPanel {
  #panel = find("#mark", HTMLElement);
  #checks = find("#mark-checks", HTMLElement);
  #engine = new Engine();
  #cancel = onClick("#mark-cancel", () => this.#engine.stop());
  #course;
  #routes;
  /** @type {ProgramFile[] | null} */
  #marked = null;

  /**
   * @param {Course} course
   * @param {Draft} draft
   * @param {Routes} routes
   */
  constructor(course, draft, routes) {
    this.#course = course;
    this.#routes = routes;
    document.title = `${course.title} · Tactic`;
    this.#panel.hidden = false;
    say("#mark-title", course.title);
    // The assignment says which starter code and adapter are loaded, and the showcase would give it away.
    for (const unwanted of document.querySelectorAll(
      "#new-role :is([value=starter], [value=adapter]), .caption, #showcase",
    )) {
      unwanted.remove();
    }
    find("#prove-program", HTMLElement).classList.remove("primary");
    onClick("#check-program", () => this.#check(draft.files)).hidden = false;
    draft.addEventListener("change", () => {
      if (this.#marked && !same(this.#marked, draft.files)) {
        this.#clear(null, "Your program has changed. Press Check to mark it again.");
      }
    });
  }

  /**
   * @param {ProgramFile[] | null} files
   * @param {string} note
   */
  #clear(files, note) {
    this.#engine.interrupt();
    this.#marked = files && [...files];
    this.#cancel.hidden = !files;
    this.#checks.replaceChildren();
    say("#mark-score", note);
  }

  /** @param {ProgramFile[]} files */
  async #check(files) {
    this.#clear(files, "Checking…");
    const marked = this.#marked;
    try {
      this.#draw(await this.#engine.call("mark", files), files);
    } catch (cause) {
      if (marked === this.#marked) {
        this.#clear(null, cause instanceof Cancelled ? "Cancelled." : String(cause));
      }
    }
  }

  /**
   * @param {MarkSheet} sheet
   * @param {ProgramFile[]} files
   */
  #draw({ score, so_far, points, checks, entry, doubts, refutations }, files) {
    const { board } = this.#course;
    const citations = new Citations(files, (spot) => this.#routes.edit(files, board, spot));
    const mark = score === null ? `no mark yet; ${so_far} of ${points} points so far` : `${score} of ${points} points`;
    say("#mark-score", `${mainOf(files).name}: ${mark}`);
    this.#cancel.hidden = true;
    const rows = checks.map((check) => {
      const { name, description, status, earned, points, message, source } = check;
      const refutation = refutations[name];
      const head = element(
        "p",
        {},
        element("strong", {}, `${earned ?? "?"} / ${points}`),
        " ",
        ...withCode(description),
      );
      const row = element("li", { class: status }, head);
      if (status !== "passed") {
        row.append(...(refutation?.shown ? [stepper(refutation, refutation.shown, board)] : misplay(check)));
        row.append(element("ul", { class: "clues" }, citations.item({ text: message, source })));
      }
      const script = refutation?.script;
      if (script) {
        const replay = element("button", { type: "button", class: "replay" }, "Replay by hand");
        replay.addEventListener("click", () => this.#routes.replay(EDITOR, board, script));
        row.append(replay);
      }
      return row;
    });
    const notes = [...(entry ? [entry.description] : []), ...doubts];
    this.#checks.replaceChildren(...notes.map((note) => element("li", { class: "note" }, ...withCode(note))), ...rows);
    reveal(this.#panel);
  }
}

/**
 * The position in which a check found a wrong move, if there is one.
 * @param {MarkSheet["checks"][number]} check
 */
function misplay({ position, cell, right = [] }) {
  if (!position) {
    return [];
  }
  let seen = 0;
  const after = position.replace(/[^/]/g, (mark) => (++seen === cell ? sideToMove(position) : mark));
  const remarks = right.map((cell) => ({ cell, style: "better", text: "right" }));
  remarks.push(...(cell ? [{ cell, style: "mistake", text: "the mistake" }] : []));
  return [diagram(after, remarks)];
}
