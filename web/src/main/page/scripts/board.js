/** @import { Shape } from "./protocol.js" */
import { element, shape } from "./dom.js";

/**
 * @typedef {object} Picture
 * @property {Shape} board
 * @property {number[]} moves
 * @property {string} [marks] an x, an o or a dot for each cell, where no moves are known
 * @property {number} [upTo] how many of the moves count; the later ones are drawn faintly
 * @property {number[]} [winningLine]
 * @property {number[][]} [lines] lines to draw attention to
 * @property {boolean} [open] whether a person may move
 * @property {Remark[]} [remarks]
 */

/**
 * Something to show about a cell.
 * @typedef {object} Remark
 * @property {number} cell
 * @property {string} style
 * @property {string} text spoken, and written in the cell if that is empty, unless `quiet`
 * @property {boolean} [quiet]
 */

const STROKES = { x: ["M29 29L71 71", "M71 29L29 71"], o: ["M50 26a24 24 0 1 0 .01 0"] };

/** @param {number} index of a move, from 0 */
export function markOf(index) {
  return index % 2 === 0 ? "x" : "o";
}

/**
 * @param {Shape} board
 * @param {number[]} moves
 */
export function positionAfter(board, moves) {
  const mark = (/** @type {number} */ cell) => (moves.includes(cell) ? markOf(moves.indexOf(cell)) : ".");
  return { board, marks: Array.from({ length: board.rows * board.cols }, (_, index) => mark(index + 1)).join("") };
}

/** @param {string} marks */
export function sideToMove(marks) {
  return marks.split("x").length > marks.split("o").length ? "o" : "x";
}

/**
 * A small picture of a position.
 * @param {string} position as in "x.o/.x./..."
 * @param {Remark[]} [remarks]
 */
export function diagram(position, remarks) {
  const rows = position.split("/");
  const board = { rows: rows.length, cols: rows[0].length, line: 0 };
  const frame = element("div", { class: "diagram" });
  new Board(frame, "The position").draw({ board, moves: [], marks: rows.join(""), remarks });
  return frame;
}

/** Draws a position as a grid that the mouse and the keyboard can play on. */
export class Board {
  #frame = element("div", { class: "board" });
  #grid;
  #overlay = shape("svg", { "aria-hidden": "true" });
  /** @type {HTMLElement[]} */
  #cells = [];
  #cols = 0;
  #gravity = false;
  #drawnLines = "";
  #onChoose;

  /**
   * @param {HTMLElement} parent
   * @param {string} label
   * @param {(cell: number) => void} [onChoose] without it, the board is only a picture
   */
  constructor(parent, label, onChoose) {
    this.#onChoose = onChoose;
    this.#grid = element("div", { role: "grid", "aria-label": label, "aria-readonly": String(!onChoose) });
    this.#grid.addEventListener("keydown", (event) => this.#onKey(event));
    this.#frame.append(this.#grid, this.#overlay);
    parent.append(this.#frame);
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { board, moves, lines = [], winningLine = [] } = picture;
    const gravity = Boolean(board.gravity);
    if (board.rows * board.cols !== this.#cells.length || board.cols !== this.#cols || gravity !== this.#gravity) {
      this.#gravity = gravity;
      this.#frame.classList.toggle("gravity", gravity);
      this.#layOut(board);
    }
    this.#frame.style.setProperty(
      "--turn",
      `var(--${picture.marks ? sideToMove(picture.marks) : markOf(moves.length)})`,
    );
    this.#cells.forEach((_, index) => this.#drawCell(index + 1, picture));
    const drawn = JSON.stringify([board, lines, winningLine]);
    if (drawn !== this.#drawnLines) {
      this.#drawnLines = drawn;
      const won = winningLine.length > 0 ? [this.#stroke(winningLine, "won")] : [];
      this.#overlay.replaceChildren(...lines.map((line) => this.#stroke(line, "threat")), ...won);
    }
  }

  /** @param {Shape} board */
  #layOut({ rows, cols }) {
    this.#cols = cols;
    this.#frame.style.setProperty("--rows", String(rows));
    this.#frame.style.setProperty("--cols", String(cols));
    this.#overlay.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
    this.#cells = Array.from({ length: rows * cols }, (_, index) => this.#makeCell(index + 1));
    this.#grid.replaceChildren();
    for (let start = 0; start < rows * cols; start += cols) {
      this.#grid.append(element("div", { role: "row" }, ...this.#cells.slice(start, start + cols)));
    }
  }

  /** @param {number} number */
  #makeCell(number) {
    const cell = element(
      "div",
      { role: "gridcell", "data-cell": String(number), "data-mark": "" },
      element("span", { class: "number" }, String(this.#gravity ? this.#place(number).column + 1 : number)),
      shape("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }),
      element("span", { class: "note" }),
    );
    if (this.#onChoose) {
      cell.tabIndex = number === 1 ? 0 : -1;
      cell.addEventListener("click", () => this.#onChoose?.(number));
      cell.addEventListener("focus", () => {
        for (const other of this.#cells) {
          other.tabIndex = other === cell ? 0 : -1;
        }
      });
    }
    return cell;
  }

  /**
   * @param {number} number
   * @param {Picture} picture
   */
  #drawCell(number, { moves, marks = "", upTo = moves.length, open = false, remarks = [] }) {
    const cell = this.#cells[number - 1];
    const index = moves.indexOf(number);
    const held = marks[number - 1];
    const mark = index >= 0 ? markOf(index) : held === "x" || held === "o" ? held : "";
    const own = remarks.filter((remark) => remark.cell === number);
    cell.className = ["cell", mark, ...own.map((remark) => remark.style)].join(" ");
    cell.classList.toggle("open", open && !mark);
    cell.classList.toggle("later", index >= upTo);
    cell.classList.toggle("latest", index >= 0 && index === upTo - 1);
    const [, drawing, note] = cell.children;
    if (cell.dataset.mark !== mark) {
      cell.dataset.mark = mark;
      cell.style.setProperty("--row", String(this.#place(number).row));
      drawing.replaceChildren(...(mark ? STROKES[mark] : []).map((d) => shape("path", { d, pathLength: 1 })));
    }
    const written = own.findLast((remark) => !remark.quiet && (!mark || remark.style === "step"));
    note.textContent = written?.text ?? "";
    const { row, column } = this.#place(number);
    const content = [mark.toUpperCase() || "empty", ...own.map((remark) => remark.text)].join(", ");
    cell.setAttribute("aria-label", `Cell ${number}, row ${row + 1}, column ${column + 1}: ${content}`);
  }

  /**
   * @param {number[]} cells
   * @param {string} style
   */
  #stroke(cells, style) {
    const from = this.#place(cells[0]);
    const to = this.#place(cells[cells.length - 1]);
    const across = 0.3 * Math.sign(to.column - from.column);
    const down = 0.3 * Math.sign(to.row - from.row);
    return shape("line", {
      class: style,
      x1: from.column + 0.5 - across,
      y1: from.row + 0.5 - down,
      x2: to.column + 0.5 + across,
      y2: to.row + 0.5 + down,
      pathLength: 1,
    });
  }

  /** @param {number} number */
  #place(number) {
    return { row: Math.floor((number - 1) / this.#cols), column: (number - 1) % this.#cols };
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const number = this.#cells.findIndex((cell) => cell === event.target) + 1;
    if (number === 0 || event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    const cols = this.#cols;
    const { column } = this.#place(number);
    /** @type {Record<string, number>} */
    const targets = {
      ArrowUp: number - cols,
      ArrowDown: number + cols,
      ArrowLeft: column > 0 ? number - 1 : number,
      ArrowRight: column < cols - 1 ? number + 1 : number,
      Home: number - column,
      End: number - column + cols - 1,
    };
    if (event.key in targets) {
      this.#cells[targets[event.key] - 1]?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#onChoose?.(number);
    } else if (/^[1-9]$/.test(event.key) && (this.#gravity ? Number(event.key) <= cols : this.#cells.length === 9)) {
      this.#cells[Number(event.key) - 1].focus();
      this.#onChoose?.(Number(event.key));
    } else {
      return;
    }
    event.preventDefault();
  }
}
