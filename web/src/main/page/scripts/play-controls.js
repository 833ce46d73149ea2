/** @import { Seating } from "./game.js" */
/** @import { Catalogue, Mark, ProgramFile, Shape, Who } from "./protocol.js" */
import { BoardChoice, offerPlayers, whenChosen } from "./choices.js";
import { find, onClick, say } from "./dom.js";
import { contender, PERSON, readBoard } from "./program.js";

/** @type {Mark[]} */
export const MARKS = ["x", "o"];

/**
 * @typedef {object} Settings
 * @property {Record<Mark, Who>} players
 * @property {Shape} board
 * @property {string} difficulty
 * @property {string} think
 * @property {string} seed
 * @property {boolean} vary
 */

/** The fields that set up a game. */
export class PlayControls {
  /** @type {Record<Mark, Who>} Who is seated, which a list that is being walked does not show. */
  players = { x: "classic", o: PERSON };
  size;
  #difficulty = find("#difficulty", HTMLSelectElement);
  #lists = { x: find("#player-x", HTMLSelectElement), o: find("#player-o", HTMLSelectElement) };
  #think = find("#think", HTMLInputElement);
  #seed = find("#seed", HTMLInputElement);
  #vary = find("#vary", HTMLInputElement);
  /** @type {Record<Mark, Who>} The player that a click on X or O brings back. */
  #benched = { x: "classic", o: "classic" };

  /**
   * @param {Catalogue} catalogue
   * @param {() => void} onChange for what takes effect in mid-game
   * @param {(newBoard: boolean) => void} onNewGame
   */
  constructor(catalogue, onChange, onNewGame) {
    this.size = new BoardChoice(find("#size", HTMLSelectElement), catalogue, () => onNewGame(true));
    for (const mark of MARKS) {
      const list = this.#lists[mark];
      list.append(new Option("You", PERSON));
      offerPlayers(list, catalogue);
      this.seat(mark, this.players[mark]);
      const choose = (/** @type {Who} */ who) => {
        this.seat(mark, who);
        onChange();
      };
      whenChosen(list, () => choose(list.value));
      onClick(`#switch-${mark}`, () => choose(this.players[mark] === PERSON ? this.#benched[mark] : PERSON));
    }
    for (const field of [this.#difficulty, this.#think, this.#vary, this.#seed]) {
      field.addEventListener("change", onChange);
    }
    this.#seed.addEventListener("keydown", (event) => event.key === "Enter" && onNewGame(false));
    this.#think.addEventListener("input", () => this.#showThinkTime());
    this.#showThinkTime();
  }

  /**
   * @param {Mark} mark
   * @param {Who} who
   */
  seat(mark, who) {
    this.players[mark] = who;
    this.#lists[mark].value = who;
    this.#benched[mark] = who === PERSON ? this.#benched[mark] : who;
    const other = who === PERSON ? "the computer" : "you";
    const button = find(`#switch-${mark}`, HTMLElement);
    button.title = button.ariaLabel = `Give ${mark.toUpperCase()} to ${other}`;
  }

  /**
   * Seats a player against a person.
   * @param {Who} who
   * @param {Mark} seat
   */
  challenge(who, seat) {
    MARKS.forEach((mark) => this.seat(mark, mark === seat ? who : PERSON));
  }

  /**
   * @param {ProgramFile[]} files the editor's
   * @returns {Seating}
   */
  seating(files) {
    return {
      players: { x: contender(this.players.x, files), o: contender(this.players.o, files) },
      manner: [this.#difficulty.value, this.#think.valueAsNumber, this.#vary.checked],
    };
  }

  /** Whether the seed can be used. If not, the field says why. */
  checkSeed() {
    return this.#seed.reportValidity();
  }

  /** The seed that was typed, or else a new one. */
  seed() {
    const typed = this.#seed.validity.valid ? this.#seed.value.trim() : "";
    return typed || String(crypto.getRandomValues(new Uint32Array(1))[0]);
  }

  /** @returns {Settings} */
  get settings() {
    const { players, size } = this;
    const [think, seed, vary] = [this.#think.value, this.#seed.value, this.#vary.checked];
    return { players, board: size.board, difficulty: this.#difficulty.value, think, seed, vary };
  }

  set settings({ players, board, difficulty, think, seed, vary }) {
    MARKS.forEach((mark) => this.seat(mark, players[mark]));
    this.size.board = readBoard(board) ?? this.size.board;
    this.#difficulty.value = difficulty;
    this.#think.value = think;
    this.#seed.value = seed;
    this.#vary.checked = vary;
    this.#showThinkTime();
  }

  #showThinkTime() {
    const time = `${(this.#think.valueAsNumber / 1000).toFixed(1)} s`;
    say("#think-time", time);
    this.#think.ariaValueText = time;
  }
}
