/** @import { Picture, Remark } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Routes } from "./main.js" */
/** @import { Spot } from "./places.js" */
/** @import { Explanation, WhyNot } from "./protocol.js" */
/** @import { RulesPanel } from "./rules-panel.js" */
import { Board, markOf } from "./board.js";
import { element, find, onClick, reveal, say } from "./dom.js";
import { announce } from "./notices.js";
import { Citations, locate, scoreTable, withCode } from "./places.js";
import { ProofTree } from "./proof-tree.js";

/** The grounds of one move: its reason, its proof, and the cells and clause of each step. */
export class WhyPanel {
  #panel = find("#why", HTMLElement);
  #whyNot = find("#why-not", HTMLSelectElement);
  #whyNotAnswer = find("#why-not-answer", HTMLElement);
  #thumbnail = new Board(find("#why-board", HTMLElement), "The position");
  #debug;
  #tree;
  #rules;
  #onChange;
  /** @type {{game: Game, serial: number, move: Explanation} | null} */
  #open = null;
  /** @type {number[]} */
  #litCells = [];
  #showsThreats = false;
  #latest = 0;

  /**
   * @param {RulesPanel} rules
   * @param {Routes} routes
   * @param {() => void} onChange called when the board should be drawn again
   */
  constructor(rules, routes, onChange) {
    this.#rules = rules;
    this.#onChange = onChange;
    this.#tree = new ProofTree(find("#proof", HTMLElement), (cells, spot, root) => this.#light(cells, spot, root));
    this.#whyNot.addEventListener("change", () => this.#askWhyNot());
    this.#debug = onClick("#why-debug", () => {
      return this.#open && routes.debugMove(this.#open.game.journal, this.#open.serial, this.#open.move);
    });
  }

  /** The line of the trace that is explained, if any. */
  get serial() {
    return this.#open?.serial ?? null;
  }

  get shown() {
    return this.#open?.move ?? null;
  }

  /**
   * @param {Game} game
   * @param {number} serial
   */
  async open(game, serial) {
    const request = ++this.#latest;
    const move = await game.witness.call("explain", serial);
    if (!move || request !== this.#latest) {
      return;
    }
    this.#open = { game, serial, move };
    this.#panel.hidden = false;
    const { gravity, cols } = move.board;
    const name = (/** @type {number} */ cell) => (gravity ? `column ${((cell - 1) % cols) + 1}` : `${cell}`);
    const title = `Why ${markOf(move.ply - 1).toUpperCase()} played ${name(move.cell)}`;
    say("#why-title", title);
    say("#why-reason", move.why);
    say("#why-threats", move.threats ? tell(move.threats.moves, move.ply) : "");
    const others = move.free.filter((cell) => cell !== move.cell);
    const options = others.map((cell) => new Option(name(cell), `${cell}`));
    this.#whyNot.replaceChildren(new Option(gravity ? "column…" : "cell…", ""), ...options);
    this.#whyNotAnswer.replaceChildren();
    this.#debug.hidden = move.files.length === 0;
    this.#tree.show(move.proof[0] ?? null, move.files);
    this.#light(move.cells, locate(move.files, move.source), true);
    // Someone who has opened the mind is looking at that, and it stands above.
    const mind = find("#mind", HTMLDetailsElement);
    reveal(mind.open && !mind.hidden ? mind : this.#panel);
    announce(`${title}: ${move.why}`);
  }

  close() {
    this.#latest++;
    if (this.#open) {
      this.#open = null;
      this.#panel.hidden = true;
      this.#rules.release();
    }
  }

  /**
   * Winds a picture of the game back to the explained move, and lights the selected step's cells.
   * @param {Picture} picture
   * @returns {Picture}
   */
  illustrate(picture) {
    if (!this.#open) {
      return picture;
    }
    const { board, before, cell, ply, threats } = this.#open.move;
    /** @type {Remark[]} */
    const remarks = this.#litCells.map((cell) => ({ cell, style: "lit", text: "in the proof", quiet: true }));
    if (threats && this.#showsThreats) {
      remarks.push(...threats.moves.map((cell, index) => ({ cell, style: "step", text: `${index + 1}` })));
      const chain = { board, moves: [...before, ...threats.moves], upTo: ply, remarks, lines: threats.lines };
      this.#thumbnail.draw(chain);
      return chain;
    }
    this.#thumbnail.draw({ board, moves: [...before, cell], remarks });
    return { board, moves: picture.moves, open: picture.open, upTo: ply, remarks };
  }

  /**
   * @param {number[]} cells
   * @param {Spot | null} spot
   * @param {boolean} root whether this is the whole move, and not a step of its proof
   */
  #light(cells, spot, root) {
    if (this.#open) {
      this.#litCells = cells;
      this.#showsThreats = root;
      this.#rules.light(this.#open.move, spot);
      this.#onChange();
    }
  }

  async #askWhyNot() {
    const open = this.#open;
    const cell = this.#whyNot.value;
    this.#whyNotAnswer.replaceChildren();
    const answer = open && cell ? await open.game.witness.call("whyNot", open.serial, Number(cell)) : null;
    if (open && answer && open === this.#open && cell === this.#whyNot.value) {
      const citations = new Citations(open.move.files, (spot) => {
        this.#light([], spot, false);
        this.#rules.reveal();
      });
      this.#whyNotAnswer.replaceChildren(...drawWhyNot(answer, citations));
      this.#whyNotAnswer.scrollTop = 0;
    }
  }
}

/**
 * A chain of threats in words.
 * @param {number[]} moves
 * @param {number} ply of the first
 */
function tell(moves, ply) {
  const steps = moves.map((cell, index) => {
    const side = markOf(ply - 1 + index).toUpperCase();
    const last = index === moves.length - 1;
    return index % 2 === 1 ? `${side} must answer ${cell}.` : `${side} plays ${cell}${last ? ": two threats." : ";"}`;
  });
  return steps.join(" ");
}

/**
 * @param {WhyNot} answer
 * @param {Citations} citations
 */
function drawWhyNot({ summary, candidates, nearest, scores }, citations) {
  const items = nearest.map(({ name, finding, source, clues }) => {
    const item = citations.item({ text: `${name}: ${finding}`, source });
    if (clues.length > 0) {
      item.append(element("ul", {}, ...clues.map((clue) => citations.item(clue))));
    }
    return item;
  });
  if (candidates.length > nearest.length) {
    items.push(element("li", {}, `and ${candidates.length - nearest.length} more, further from it`));
  }
  return [element("p", {}, ...withCode(summary)), element("ul", { class: "clues" }, ...items), ...scoreTable(scores)];
}
