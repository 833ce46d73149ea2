/** @import { Draft } from "./draft.js" */
/** @import { Position } from "./protocol.js" */
import { Board, positionAfter, sideToMove } from "./board.js";
import { find, onClick, say } from "./dom.js";
import { same } from "./program.js";

/** The console's one position, on its small board. Clicks and queries both change it. */
export class ConsolePosition {
  #panel = find("#position", HTMLElement);
  #board = new Board(find("#console-board", HTMLElement), "The position to query", (cell) => this.#click(cell));
  #draft;
  #size;
  #onSet;
  /** @type {Position | null} What a click, a link or a query has made it. */
  #chosen = null;
  /** @type {Position | null} What loading the program sets up, as with sample facts. */
  #own = null;
  /** False for a program that keeps a board of its own kind. */
  #used = true;

  /**
   * @param {Draft} draft
   * @param {() => void} onSet
   */
  constructor(draft, onSet) {
    this.#draft = draft;
    this.#size = draft.board;
    this.#onSet = onSet;
    onClick("#position-clear", () => this.set(positionAfter(this.#shown.board, [])));
    draft.addEventListener("change", () => {
      if (!same(this.#size, draft.board)) {
        this.#size = draft.board;
        this.#own = null;
        this.set(null);
      }
    });
  }

  /** Null while it is the one that the program starts with. */
  get chosen() {
    return this.#used ? this.#chosen : null;
  }

  get #shown() {
    return this.#chosen ?? this.#own ?? positionAfter(this.#draft.board, []);
  }

  /** @param {Position | null} position */
  set(position) {
    this.#chosen = position;
    this.#draw();
    this.#onSet();
  }

  /** @param {Position | null} own the position after loading; null if the program has no use for one */
  suit(own) {
    this.#own = own;
    this.#used = own !== null;
    this.#panel.hidden = !this.#used;
    this.#draw();
  }

  #draw() {
    const { board, marks } = this.#shown;
    this.#board.draw({ board, moves: [], marks, open: true });
    const oBegan = marks.split("o").length > marks.split("x").length;
    const turn = `${sideToMove(marks).toUpperCase()} is to move${oBegan ? ". O began, so cell/3 calls it x" : ""}.`;
    say("#position-note", /[xo]/.test(marks) ? `${turn} For put and make_move, X is 1 and O is 0.` : turn);
  }

  /** @param {number} cell */
  #click(cell) {
    const { board, marks } = this.#shown;
    this.set({ board, marks: [...marks].with(cell - 1, marks[cell - 1] === "." ? sideToMove(marks) : ".").join("") });
  }
}
