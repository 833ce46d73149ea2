/** @import { Remark } from "./board.js" */
/** @import { GameState } from "./protocol.js" */
import { onClick, say } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";

/** How long the solver may take, in milliseconds. The open positions of a large board are beyond it. */
const PATIENCE = 20_000;

/**
 * The overlay of exact values. The solver has a worker to itself, so play never waits for it. The
 * button looks pressed only while values are on the board.
 */
export class Hints {
  wanted = false;
  #engine = new Engine();
  #button;
  #onChange;
  #position = "";
  /** @type {Remark[]} */
  #values = [];

  /**
   * @param {() => void} onPress
   * @param {() => void} onChange
   */
  constructor(onPress, onChange) {
    this.#onChange = onChange;
    this.#button = onClick("#hints", () => {
      this.wanted = this.#position === "";
      onPress();
    });
  }

  /**
   * What is known of a position. The rest is worked out, and then `onChange` is called.
   * @param {GameState} state
   * @param {boolean} covered whether the board shows something else
   */
  about({ board, moves, phase }, covered) {
    const position = this.wanted && !covered && phase !== "over" ? JSON.stringify([board, moves]) : "";
    if (position !== this.#position) {
      this.#position = position;
      this.#values = [];
      this.#engine.interrupt();
      if (position) {
        say("#hints-note", "");
        this.#solve(board, moves);
      }
    }
    this.#button.ariaDisabled = String(phase === "over");
    this.#button.ariaPressed = String(this.#values.length > 0);
    this.#button.textContent = position && this.#values.length === 0 ? "Solving…" : "Hints";
    return this.#values;
  }

  /**
   * @param {GameState["board"]} board
   * @param {number[]} moves
   */
  async #solve(board, moves) {
    const position = this.#position;
    const tooHard = new Error("No hints here: this position is too open to solve. Try again in a few moves.");
    const deadline = setTimeout(() => this.#engine.stop(tooHard), PATIENCE);
    try {
      const values = Object.entries(await this.#engine.call("hints", board, moves.join()));
      if (values.length === 0) {
        throw tooHard;
      } else if (position === this.#position) {
        this.#values = values.map(([cell, value]) => ({ cell: Number(cell), style: value, text: value }));
      }
    } catch (cause) {
      if (cause instanceof Cancelled) {
        return;
      }
      this.wanted = false;
      say("#hints-note", cause instanceof Error ? cause.message : "");
    } finally {
      clearTimeout(deadline);
    }
    this.#onChange();
  }
}
