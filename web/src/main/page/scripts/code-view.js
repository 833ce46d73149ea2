/** @import { Ace } from "ace-builds" */
/** @import { Problem, Text } from "./protocol.js" */
import { clauseAt } from "./clause.js";
import { reveal } from "./dom.js";

ace.config.set("basePath", new URL("../ace", import.meta.url).href);

/** The lines at which the debugger halts, by file. It sends `change` events. */
export class Breakpoints extends EventTarget {
  /** @type {Map<string, number[]>} */
  #lines = new Map();

  /** @param {string} name */
  in(name) {
    return this.#lines.get(name) ?? [];
  }

  /**
   * @param {string} name
   * @param {number[]} lines
   */
  set(name, lines) {
    this.#lines.set(name, [...new Set(lines)]);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {string} name
   * @param {string | null} next its new name; null if it is deleted
   */
  follow(name, next) {
    const lines = this.in(name);
    this.#lines.delete(name);
    if (next !== null) {
      this.set(next, lines);
    }
  }

  /** As places, such as "player.pl:12". */
  get places() {
    return [...this.#lines].flatMap(([name, lines]) => lines.map((line) => `${name}:${line}`));
  }
}

/** Prolog text in an Ace editor, with lines that can be lit or marked as faulty. */
export class CodeView {
  #editor;
  /** @type {Map<string, Ace.EditSession>} Each file keeps its cursor and its own undo. */
  #sessions = new Map();
  #name = "";
  /** @type {number[]} */
  #markers = [];
  /** @type {(() => void) | undefined} Lines wrap anew at another width, so this is done again then. */
  #scrollToLit;
  #replacing = false;
  #breakpoints;

  /**
   * @param {HTMLElement} host
   * @param {string} label
   * @param {object} [options]
   * @param {(text: string) => void} [options.onEdit] without it, the text can only be read
   * @param {Breakpoints} [options.breakpoints] which a click in the gutter, or F9, then sets
   */
  constructor(host, label, { onEdit, breakpoints } = {}) {
    this.#breakpoints = breakpoints;
    this.#editor = ace.edit(host, {
      readOnly: !onEdit,
      highlightActiveLine: Boolean(onEdit),
      highlightGutterLine: Boolean(onEdit),
      showPrintMargin: false,
      showFoldWidgets: false,
    });
    // Escape leaves the editor, so that Tab can indent without trapping the keyboard.
    this.#editor.setOption("enableKeyboardAccessibility", true);
    this.#editor.renderer.setScrollMargin(8, 8, 0, 0);
    host.querySelector("textarea")?.setAttribute("aria-label", label);
    this.#editor.on("change", (change) => {
      if (!this.#replacing) {
        this.#shiftBreakpoints(change);
        onEdit?.(this.#editor.getValue());
      }
    });
    new ResizeObserver(() => {
      this.#editor.resize();
      this.#scrollToLit?.();
    }).observe(host);
    if (breakpoints) {
      host.classList.add("breakable");
      breakpoints.addEventListener("change", () => this.#drawBreakpoints());
      this.#editor.on(/** @type {any} */ ("guttermousedown"), (/** @type {any} */ event) => {
        this.#toggleBreakpoint(event.getDocumentPosition().row + 1);
        event.stop();
      });
      const exec = () => this.#toggleBreakpoint(this.#editor.getCursorPosition().row + 1);
      this.#editor.commands.addCommand({ name: "breakpoint", bindKey: "F9", readOnly: true, exec });
    }
  }

  /**
   * Shows a file. If its text has changed, Ctrl-Z takes that back, but never beyond its first text.
   * @param {Text} file
   */
  show({ name, text }) {
    this.annotate([]);
    let session = this.#sessions.get(name);
    if (!session) {
      session = ace.createEditSession(text, /** @type {any} */ ("ace/mode/prolog"));
      session.setUseWrapMode(true);
      session.setScrollTop(-8);
      this.#sessions.set(name, session);
    }
    this.#name = name;
    this.#editor.setSession(session);
    if (session.getValue().replace(/\r\n?/g, "\n") !== text.replace(/\r\n?/g, "\n")) {
      this.#replacing = true;
      session.getUndoManager().startNewGroup();
      this.#editor.setValue(text, -1);
      this.#replacing = false;
      session.setScrollTop(-8);
    }
    this.#drawBreakpoints();
  }

  /**
   * Lights the clause at a line, and scrolls to it.
   * @param {number | null} line
   */
  light(line) {
    this.#clearMarkers();
    if (line !== null) {
      this.#mark(line, line + clauseAt(this.#editor.getValue(), line).length - 1, "lit-clause");
      this.#editor.resize(true);
      this.#scrollToLit = () => this.#editor.scrollToLine(Math.max(0, line - 3), false, false, () => {});
      this.#scrollToLit();
    }
  }

  /**
   * Lights the clause that holds a line, marks that line, and scrolls only as far as is needed.
   * @param {number} line
   */
  point(line) {
    this.#clearMarkers();
    let first = line;
    while (first > 1 && /^\s+\S/.test(this.#editor.session.getLine(first - 1))) {
      first--;
    }
    this.#mark(first, first + clauseAt(this.#editor.getValue(), first).length - 1, "lit-clause");
    this.#mark(line, line, "present-line");
    this.#editor.resize(true);
    this.#scrollToLit = () => this.#editor.scrollToLine(line - 1, true, false, () => {});
    if (!this.#editor.isRowFullyVisible(line - 1)) {
      this.#scrollToLit();
    }
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  moveTo(line, column) {
    this.#editor.resize(true);
    this.#editor.gotoLine(line, column - 1, false);
    this.#editor.focus();
    this.reveal();
  }

  /** Brings the text onto the screen. */
  reveal() {
    reveal(this.#editor.container);
  }

  /** @param {(Problem & {line: number})[]} problems */
  annotate(problems) {
    this.#clearMarkers();
    const annotations = [];
    for (const { severity, line, message } of problems) {
      annotations.push({ row: line - 1, column: 0, text: message, type: severity === "note" ? "info" : severity });
      if (severity === "error") {
        this.#mark(line, line, "faulty-line");
      }
    }
    this.#editor.session.setAnnotations(annotations);
  }

  /** @param {number} line */
  #toggleBreakpoint(line) {
    const lines = this.#breakpoints?.in(this.#name) ?? [];
    const toggled = lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line];
    this.#breakpoints?.set(this.#name, toggled);
  }

  /**
   * Keeps each breakpoint on its text, as lines come and go above it.
   * @param {Ace.Delta} change
   */
  #shiftBreakpoints({ action, start, end }) {
    const added = (end.row - start.row) * (action === "insert" ? 1 : -1);
    const lastUnmoved = added > 0 && start.column === 0 ? start.row : start.row + 1;
    if (added !== 0 && this.#breakpoints) {
      const shift = (/** @type {number} */ line) => (line > lastUnmoved ? Math.max(lastUnmoved, line + added) : line);
      this.#breakpoints.set(this.#name, this.#breakpoints.in(this.#name).map(shift));
    }
  }

  #drawBreakpoints() {
    this.#editor.session.setBreakpoints((this.#breakpoints?.in(this.#name) ?? []).map((line) => line - 1));
  }

  /**
   * @param {number} first
   * @param {number} last
   * @param {string} style
   */
  #mark(first, last, style) {
    const range = new ace.Range(first - 1, 0, last - 1, Infinity);
    this.#markers.push(this.#editor.session.addMarker(range, style, "fullLine"));
  }

  #clearMarkers() {
    this.#scrollToLit = undefined;
    for (const marker of this.#markers.splice(0)) {
      this.#editor.session.removeMarker(marker);
    }
  }
}
