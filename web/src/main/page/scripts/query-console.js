/** @import { Draft } from "./draft.js" */
/** @import { Routes } from "./main.js" */
/** @import { Check, Position, Reply } from "./protocol.js" */
import { ConsolePosition } from "./console-position.js";
import { element, find, onClick, reveal, say } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";
import { mainOf, same } from "./program.js";
import { TerminalText } from "./terminal-text.js";

const MOST_ENTRIES = 400;
const HOMEWORK = ["reset.", "put(1,1,2).", "make_move(0)."];

/** @type {Record<string, string[] | undefined>} The programs that read the position from beliefs. */
const ON_A_POSITION = { plans: ["plan(Why, Row, Col)."], facts: ["move(Cell)."] };

/** A top level over the editor's program, which it loads again after every edit. */
export class QueryConsole {
  position;
  #transcript = find("#transcript", HTMLElement);
  #input = find("#query", HTMLInputElement);
  #more = find("#query-more", HTMLButtonElement);
  #engine = new Engine((text) => this.#print("output", ...this.#output.nodes(text)));
  #output = new TerminalText();
  #draft;
  /** @type {unknown} The files and the position that the worker has. */
  #loaded;
  /** @type {Position | null | undefined} The position as the worker last told it. */
  #told;
  /** @type {"idle" | "running" | "more" | "input"} */
  #mode = "idle";
  /** @type {string[]} */
  #history = [];
  #recalled = 0;
  /** @type {string[]} Lines are dealt with one after another, however fast they are entered. */
  #pending = [];

  /**
   * @param {Draft} draft
   * @param {Routes} routes
   */
  constructor(draft, routes) {
    this.#draft = draft;
    this.position = new ConsolePosition(draft, () => this.#endIfStale());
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
      return query ? routes.debugQuery(query, this.#subject) : this.#print("note", "% Type a query to step through.");
    });
    onClick("#console-clear", () => this.#transcript.replaceChildren());
    draft.addEventListener("change", () => this.#endIfStale());
    this.#suggest(HOMEWORK);
  }

  /**
   * Offers the queries that suit the way in which the program is played.
   * @param {Check} check
   */
  suit({ entry, convention = "", position = null }) {
    this.position.suit(position);
    this.#suggest((entry?.kind === "game" ? [`${entry.goal}.`] : ON_A_POSITION[convention]) ?? HOMEWORK);
  }

  /**
   * Loads the program afresh, and enters a query and then the lines that it reads.
   * @param {string[]} lines
   */
  demonstrate(lines) {
    this.#engine.stop();
    this.#loaded = undefined;
    // A query that was running ends first.
    setTimeout(() => {
      this.#setMode("idle");
      this.#enter(...lines);
      reveal(this.#transcript);
    });
  }

  /** @returns {import("./debug-runs.js").Subject} */
  get #subject() {
    const { board = this.#draft.board, marks = "" } = this.position.chosen ?? {};
    return [this.#draft.files, board, marks];
  }

  #endIfStale() {
    if (!same(this.#loaded, this.#subject) && (this.#mode === "more" || this.#mode === "input")) {
      this.#abandon("% The program or the position has changed, so that query has ended.");
    }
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
          if (this.#mode === "input") {
            this.#abandon("% Stopped.");
          }
          this.#enter(query);
        });
        return button;
      });
      list.replaceChildren(element("span", {}, "Try"), ...buttons);
    }
  }

  /** @param {string[]} lines queries, a request for the next answer, or what a waiting program reads */
  async #enter(...lines) {
    this.#pending.push(...lines);
    while (this.#mode !== "running" && this.#pending.length > 0) {
      const [line] = this.#pending.splice(0, 1);
      if (this.#mode === "input") {
        this.#print("output", element("kbd", {}, line), "\n");
        await this.#run(this.#engine.call("typeLine", line));
      } else if (line.trim() === ";" && this.#mode === "more") {
        await this.#run(this.#engine.call("askAgain"));
      } else if (!/^\s*(;\s*)?$|^\s*%/.test(line)) {
        await this.#run(this.#ask(line));
      }
    }
  }

  /** @param {string} line */
  async #ask(line) {
    const subject = this.#subject;
    const stale = !this.#engine.running || !same(subject, this.#loaded);
    const { query, rest } = await this.#engine.call("split", line);
    this.#pending.unshift(...(rest ? [rest] : []));
    this.#recalled = this.#history.push(query);
    this.#print("query", query);
    this.#output = new TerminalText();
    if (stale) {
      this.#loaded = subject;
      const { errors, position } = await this.#engine.call("consult", ...subject);
      this.#told = position;
      const faults = errors > 0 ? ", with the errors listed under the editor" : "";
      this.#print("note", `% ${mainOf(subject[0]).name} loaded afresh${faults}`);
    }
    return this.#engine.call("ask", query);
  }

  /** @param {Promise<Reply>} answer */
  async #run(answer) {
    this.#setMode("running");
    const slow = setTimeout(() => this.#offerStop(true), 300);
    try {
      const { kind, text, position } = await answer;
      // An edit or a click while the query ran comes before what the query did.
      if (position && !same(position, this.#told) && same(this.#loaded, this.#subject)) {
        this.position.set(position);
        this.#loaded = this.#subject;
      }
      this.#told = position;
      if (kind !== "input") {
        const ending = { more: " ;", answer: ".", failure: ".", error: "", note: "" }[kind];
        this.#print(kind === "more" ? "answer" : kind, text + ending);
      }
      this.#setMode(kind === "more" || kind === "input" ? kind : "idle");
      this.#endIfStale();
    } catch (cause) {
      this.#print("error", cause instanceof Cancelled ? "Stopped." : String(cause));
      this.#abandon("");
    } finally {
      clearTimeout(slow);
    }
  }

  /** @param {string} note */
  #abandon(note) {
    const dropped = this.#pending.splice(0).join(" ").trim();
    for (const text of [note, dropped && `% Not run: ${dropped}`].filter(Boolean)) {
      this.#print("note", text);
    }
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
   * @param {(Node | string)[]} content
   */
  #print(kind, ...content) {
    const last = this.#transcript.lastElementChild;
    const entry = kind === "output" && last?.className === kind ? last : element("p", { class: kind });
    entry.append(...content);
    this.#transcript.append(entry);
    if (this.#transcript.childElementCount > MOST_ENTRIES) {
      this.#transcript.firstElementChild?.remove();
    }
    this.#transcript.scrollTop = this.#transcript.scrollHeight;
  }
}
