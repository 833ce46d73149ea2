/** @import { Draft } from "./draft.js" */
/** @import { Routes } from "./main.js" */
/** @import { Check, Reply } from "./protocol.js" */
import { Board, markOf } from "./board.js";
import { element, find, onClick, say } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";
import { mainOf, same } from "./program.js";

const MOST_ENTRIES = 400;
const HOMEWORK = ["reset.", "put(1,1,2).", "make_move(0)."];

/** @type {Record<string, string[] | undefined>} The programs that read the position from beliefs. */
const ON_A_POSITION = { plans: ["plan(Why, Row, Col)."], facts: ["move(Cell)."] };

/** A top level over the editor's program, which it loads again after every edit. */
export class QueryConsole {
  /** @type {number[]} The position that a program's beliefs describe. */
  moves = [];
  #transcript = find("#transcript", HTMLElement);
  #input = find("#query", HTMLInputElement);
  #more = find("#query-more", HTMLButtonElement);
  #position = new Board(find("#console-board", HTMLElement), "The position to query", (cell) => this.#click(cell));
  #engine = new Engine((text) => this.#print("output", text));
  #draft;
  #board;
  /** @type {unknown} The files and the position that the worker has. */
  #loaded;
  /** @type {"idle" | "running" | "more" | "input"} */
  #mode = "idle";
  /** @type {string[]} */
  #history = [];
  #recalled = 0;
  /** Lines are dealt with one after another, however fast they are entered. */
  #queue = Promise.resolve();

  /**
   * @param {Draft} draft
   * @param {Routes} routes
   */
  constructor(draft, routes) {
    this.#draft = draft;
    this.#board = draft.board;
    find("#query-form", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#enter(this.#input.value);
      this.#input.value = "";
    });
    this.#input.addEventListener("keydown", (event) => this.#onKey(event));
    onClick("#query-more", () => {
      this.#input.focus();
      this.#enter(";");
    });
    onClick("#query-stop", () => (this.#mode === "input" ? this.#abandon("% Stopped.") : this.#engine.stop()));
    onClick("#query-debug", () => {
      const query = this.#input.value.trim() || this.#history.at(-1);
      return query ? routes.debugQuery(query, this.moves) : this.#print("note", "% Type a query to step through.");
    });
    onClick("#console-clear", () => this.#transcript.replaceChildren());
    onClick("#position-clear", () => this.setPosition([]));
    draft.addEventListener("change", () => {
      this.setPosition(same(this.#board, draft.board) ? this.moves : []);
    });
    this.setPosition([]);
    this.#suggest(HOMEWORK);
  }

  /**
   * Offers the queries that suit the way in which the program is played.
   * @param {Check} check
   */
  suit({ entry, convention = "" }) {
    const own = entry?.kind === "game" ? [`${entry.goal}.`] : ON_A_POSITION[convention];
    find("#position", HTMLElement).hidden = entry?.kind === "game" || !ON_A_POSITION[convention];
    this.#suggest(own ?? HOMEWORK);
    if (find("#position", HTMLElement).hidden && entry) {
      this.setPosition([]);
    }
  }

  /** @param {number[]} moves */
  setPosition(moves) {
    this.moves = moves;
    this.#board = this.#draft.board;
    this.#position.draw({ board: this.#board, moves, open: true });
    say("#position-note", `Your program is ${markOf(moves.length).toUpperCase()}, and is to move.`);
    if (!same(this.#loaded, this.#subject) && (this.#mode === "more" || this.#mode === "input")) {
      this.#abandon("% The program or the position has changed, so that query has ended.");
    }
  }

  /** @returns {[Draft["files"], Draft["board"], string]} */
  get #subject() {
    return [this.#draft.files, this.#draft.board, this.moves.join()];
  }

  /** @param {number} cell */
  #click(cell) {
    const index = this.moves.indexOf(cell);
    this.setPosition(index < 0 ? [...this.moves, cell] : this.moves.slice(0, index));
  }

  /** @param {string[]} queries */
  #suggest(queries) {
    const list = find("#suggestions", HTMLElement);
    if (list.dataset.queries !== queries.join()) {
      list.dataset.queries = queries.join();
      const buttons = queries.map((query) => {
        const button = element("button", { type: "button" }, query);
        button.addEventListener("click", () => {
          this.#input.focus();
          this.#run(() => this.#ask(query));
        });
        return button;
      });
      list.replaceChildren(element("span", {}, "Try"), ...buttons);
    }
  }

  /** @param {string} line a query, a request for the next answer, or what a waiting program reads */
  #enter(line) {
    this.#run((mode) => {
      if (mode === "input") {
        this.#print("output", "").append(element("kbd", {}, line), "\n");
        return this.#engine.call("typeLine", line);
      } else if (line.trim() === ";") {
        return mode === "more" ? this.#engine.call("askAgain") : null;
      }
      return line.trim() === "" ? null : this.#ask(line.trim());
    });
  }

  /** @param {string} query */
  async #ask(query) {
    this.#recalled = this.#history.push(query);
    this.#print("query", query.replace(/^\?-\s*/, ""));
    const subject = this.#subject;
    if (!this.#engine.running || !same(subject, this.#loaded)) {
      this.#loaded = subject;
      const { errors } = await this.#engine.call("consult", ...subject);
      const faults = errors > 0 ? ", with the errors listed under the editor" : "";
      this.#print("note", `% ${mainOf(subject[0]).name} loaded afresh${faults}`);
    }
    return this.#engine.call("ask", query);
  }

  /** @param {(mode: string) => Promise<Reply> | null} start gives null if there is nothing to do */
  #run(start) {
    this.#queue = this.#queue.then(async () => {
      const answer = start(this.#mode);
      if (!answer) {
        return;
      }
      this.#setMode("running");
      const slow = setTimeout(() => this.#offerStop(true), 300);
      try {
        const { kind, text } = await answer;
        if (kind !== "input") {
          const ending = { more: " ;", answer: ".", failure: ".", error: "", note: "" }[kind];
          this.#print(kind === "more" ? "answer" : kind, text + ending);
        }
        this.#setMode(kind === "more" || kind === "input" ? kind : "idle");
        // The program may have been edited while the query ran.
        this.setPosition(this.moves);
      } catch (cause) {
        this.#print("error", cause instanceof Cancelled ? "Stopped." : String(cause));
        this.#setMode("idle");
      } finally {
        clearTimeout(slow);
      }
    });
  }

  /** @param {string} note */
  #abandon(note) {
    this.#print("note", note);
    this.#setMode("idle");
  }

  /** @param {"idle" | "running" | "more" | "input"} mode */
  #setMode(mode) {
    this.#mode = mode;
    find("#query-form", HTMLElement).dataset.mode = mode;
    this.#more.hidden = mode !== "more";
    if (mode !== "running") {
      const reading = mode === "input";
      say("#prompt", reading ? "|:" : "?-");
      say("#query-run", reading ? "Send" : "Run");
      this.#input.ariaLabel = reading ? "A line for the program" : "Query";
      this.#input.placeholder = reading ? "Type a line" : "";
      this.#offerStop(reading);
      find("#query-run", HTMLElement).hidden = false;
    }
  }

  /** @param {boolean} offered */
  #offerStop(offered) {
    find("#query-stop", HTMLElement).hidden = !offered;
    find("#query-debug", HTMLElement).hidden = offered;
    find("#query-run", HTMLElement).hidden = offered;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      const wanted = this.#recalled + (event.key === "ArrowUp" ? -1 : 1);
      this.#recalled = Math.max(0, Math.min(this.#history.length, wanted));
      this.#input.value = this.#history[this.#recalled] ?? "";
      event.preventDefault();
    } else if (event.key === ";" && this.#input.value === "" && this.#mode === "more") {
      this.#enter(";");
      event.preventDefault();
    }
  }

  /**
   * @param {string} kind
   * @param {string} text
   */
  #print(kind, text) {
    const last = this.#transcript.lastElementChild;
    const entry = kind === "output" && last?.className === kind ? last : element("p", { class: kind });
    entry.append(text);
    this.#transcript.append(entry);
    if (this.#transcript.childElementCount > MOST_ENTRIES) {
      this.#transcript.firstElementChild?.remove();
    }
    this.#transcript.scrollTop = this.#transcript.scrollHeight;
    return entry;
  }
}
