/** @import { Draft } from "./draft.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Entry } from "./game.js" */
/** @import { Routes } from "./main.js" */
/** @import { Catalogue, GameState, Mark, Script, Shape, Who } from "./protocol.js" */
import { Board } from "./board.js";
import { element, find, onClick, say } from "./dom.js";
import { Game, newJournal } from "./game.js";
import { Hints } from "./hints.js";
import { copyLink } from "./link.js";
import { MindPanel } from "./mind-panel.js";
import { announce } from "./notices.js";
import { withCode } from "./places.js";
import { MARKS, PlayControls } from "./play-controls.js";
import { EDITOR, PERSON } from "./program.js";
import { RulesPanel } from "./rules-panel.js";
import { keep, parse, recall } from "./storage.js";
import { Trace } from "./trace.js";
import { WhyPanel } from "./why-panel.js";

const KEY = `tactic.game.v2:${location.pathname}`;

/** The Play view: it joins the game to the board, the controls, the trace and the panels. */
export class PlayView {
  #view = find("#play-view", HTMLElement);
  #board = new Board(find("#board", HTMLElement), "Board", (cell) => this.#play(cell));
  #trace = new Trace(find("#trace", HTMLElement), (serial) => this.#explain(serial));
  #hints = new Hints(
    () => this.#closeWhy(),
    () => this.#draw(),
  );
  #undo = onClick("#undo", () => this.#game?.undo(this.#watching));
  #stop = onClick("#stop", () => this.#game?.stop());
  #pause = onClick("#pause", () => this.#togglePause());
  #step = onClick("#step", () => this.#game?.step());
  #share = onClick("#game-link", () => this.#copyLink());
  #mind = new MindPanel();
  #engine;
  #draft;
  #controls;
  #rules;
  #why;
  /** @type {Game | undefined} */
  #game;
  /** @type {Game | undefined} A game whose seats were not chosen by the user, until its first state. */
  #challenge;
  /** @type {GameState | undefined} */
  #state;
  /** @type {{journal: Entry[], paused: boolean} | undefined} The game from before a reload. */
  #saved;

  /**
   * @param {Engine} engine
   * @param {Catalogue} catalogue
   * @param {Draft} draft
   * @param {Routes} routes
   */
  constructor(engine, catalogue, draft, routes) {
    this.#engine = engine;
    this.#draft = draft;
    const newGame = (newBoard = false) => (this.#controls.checkSeed() || newBoard) && this.#start();
    this.#controls = new PlayControls(catalogue, () => this.#reseat(), newGame);
    this.#rules = new RulesPanel(routes);
    this.#why = new WhyPanel(this.#rules, routes, () => this.#draw());
    onClick("#new-game", () => newGame());
    onClick("#debug-fault", async () => {
      const [game, state] = [this.#game, this.#state];
      if (game && state) {
        const { files } = await game.witness.call("filesToMove");
        routes.debugMove(game.journal, -1, { files, board: state.board, before: state.moves });
      }
    });
    onClick("#why-close", () => {
      find("#trace [aria-current=true]", HTMLElement).focus();
      this.#closeWhy();
    });
    addEventListener("keydown", (event) => this.#onDigit(event));
    draft.addEventListener("change", () => this.#view.hidden || this.#reseat());
    const saved = parse(recall(KEY, "sessionStorage"));
    if (saved) {
      this.#controls.settings = saved.settings;
      this.#hints.wanted = saved.hints;
      this.#saved = saved;
    }
  }

  enter() {
    if (this.#game) {
      this.#reseat();
    } else if (this.#saved) {
      this.#resume(this.#saved.journal, this.#saved.paused);
    } else {
      this.#start();
    }
  }

  /** Starts a game against the program in the editor, on its board, in the seat it has or else one that it takes. */
  challenge() {
    this.open(EDITOR, this.#controls.players.o === EDITOR ? "o" : "x", this.#draft.board, [], null);
    this.#challenge = this.#game;
  }

  /**
   * Starts a game of a person against a player.
   * @param {Who} who
   * @param {Mark} seat
   * @param {Shape} board
   * @param {number[]} opening moves that are already made
   * @param {Script | null} script a refutation, whose moves the person is shown
   */
  open(who, seat, board, opening, script) {
    this.#controls.challenge(who, seat);
    this.#controls.size.board = board;
    if (script) {
      this.#controls.settings = { ...this.#controls.settings, difficulty: "focused", vary: false };
    }
    this.#start(opening, script);
  }

  /**
   * @param {number[]} opening
   * @param {Script | null} script
   */
  #start(opening = [], script = null) {
    const paused = this.#watching && Boolean(this.#game?.paused);
    this.#resume(newJournal(this.#controls.size.board, this.#controls.seed(), opening, script), paused);
  }

  /**
   * @param {Entry[]} journal
   * @param {boolean} paused
   */
  #resume(journal, paused) {
    this.#game?.end();
    this.#closeWhy();
    this.#view.dataset.phase = "starting";
    say("#hints-note", "");
    this.#game = new Game(
      this.#engine,
      { journal, paused, seating: this.#controls.seating(this.#draft.files) },
      (state) => this.#show(state),
      (stuck) => (this.#stop.hidden = !stuck),
    );
    this.#reseat();
  }

  /** Whether no person plays. */
  get #watching() {
    return MARKS.every((mark) => this.#controls.players[mark] !== PERSON);
  }

  /** A move that is under way is still made, so the answer to the click cannot wait for the worker. */
  #togglePause() {
    if (this.#game && this.#state) {
      this.#game.pause(!this.#game.paused);
      this.#showButtons(this.#state, false);
      if (this.#state.phase === "thinking") {
        const side = this.#state.toMove.toUpperCase();
        say("#status", this.#game.paused ? `Pausing once ${side} has moved…` : `${side} is thinking…`);
      }
    }
  }

  #reseat() {
    const seating = this.#controls.seating(this.#draft.files);
    this.#game?.reseat(seating);
    if (this.#game?.paused && !this.#watching) {
      this.#game.pause(false);
    }
    this.#rules.offer(seating.players, this.#controls.size.board);
    this.#share.hidden = !MARKS.some((mark) => this.#controls.players[mark] === EDITOR);
    this.#save();
  }

  #save() {
    const { journal, paused } = this.#game ?? {};
    const saved = JSON.stringify({ journal, paused, settings: this.#controls.settings, hints: this.#hints.wanted });
    if (journal && !keep(KEY, saved, "sessionStorage")) {
      keep(KEY, "null", "sessionStorage");
    }
  }

  #copyLink() {
    const { board, moves } = this.#state ?? { board: this.#controls.size.board, moves: [] };
    const seat = this.#controls.players.x === EDITOR ? "x" : "o";
    return copyLink({ files: this.#draft.files, board, moves, seat });
  }

  /** @param {KeyboardEvent} event */
  #onDigit(event) {
    const typing = event.target instanceof Element && event.target.closest("#seed, #size, #why-not, textarea, dialog");
    const plain = !(event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented || typing);
    const { rows, cols } = this.#state?.board ?? {};
    if (plain && !this.#view.hidden && rows === 3 && cols === 3 && /^[1-9]$/.test(event.key)) {
      event.preventDefault();
      this.#play(Number(event.key));
    }
  }

  /** @param {number} cell */
  #play(cell) {
    this.#closeWhy();
    const board = this.#state?.board;
    // With gravity a click picks a column, whose number is that of its top cell.
    const needed = board?.gravity ? ((cell - 1) % board.cols) + 1 : cell;
    if (this.#state?.moves.includes(needed)) {
      announce(board?.gravity ? `Column ${needed} is full.` : `Cell ${cell} is taken.`);
    } else {
      this.#game?.play(cell);
    }
  }

  /** @param {number} serial */
  async #explain(serial) {
    if (serial === this.#why.serial) {
      this.#closeWhy();
    } else if (this.#game) {
      await this.#why.open(this.#game, serial);
      this.#trace.select(this.#why.serial);
    }
  }

  #closeWhy() {
    this.#why.close();
    this.#trace.select(null);
    this.#draw();
    this.#save();
  }

  /** @param {GameState} given */
  #show(given) {
    if (this.#challenge === this.#game && given.phase !== "loading") {
      this.#challenge = undefined;
      if (given.misseated) {
        this.open(EDITOR, given.misseated === "x" ? "o" : "x", given.board, [], null);
        return;
      }
    }
    const paused = Boolean(this.#game?.paused) && given.phase === "thinking";
    const state = paused
      ? { ...given, headline: "Paused", note: `Step lets ${given.toMove.toUpperCase()} make one move.` }
      : given;
    const before = this.#state;
    this.#state = state;
    if (this.#why.serial !== null && !state.trace.some((line) => line.serial === this.#why.serial)) {
      this.#why.close();
    }
    const note = state.guide === null ? state.note : `To follow the refutation, play cell ${state.guide}.`;
    this.#view.dataset.phase = paused ? "paused" : state.phase;
    find(".status", HTMLElement).classList.toggle("fault", state.phase === "fault");
    say("#status", state.headline);
    find("#status-note", HTMLElement).replaceChildren(...withCode(note));
    find("#remarks", HTMLElement).replaceChildren(
      ...state.remarks.map((remark) => element("li", {}, ...withCode(remark))),
    );
    this.#showButtons(state, paused);
    const moves = this.#trace.show(state.trace).filter((line) => line.ply !== null);
    if (moves.length > 0 || state.headline !== before?.headline || state.moves.length < before.moves.length) {
      const said = moves.map(({ mark, text }) => `${mark.toUpperCase()}, ${text}. `).join("");
      announce(state.phase === "thinking" && !paused ? said : `${said}${state.headline}. ${note}`);
    }
    this.#draw();
    this.#save();
  }

  /**
   * @param {GameState} state
   * @param {boolean} paused
   */
  #showButtons({ phase, toMove, canUndo, hasRules }, paused) {
    for (const mark of MARKS) {
      const seat = find(`#seat-${mark}`, HTMLElement);
      seat.classList.toggle("to-move", phase !== "over" && toMove === mark);
      seat.classList.toggle("thinking", phase === "thinking" && toMove === mark && !paused);
    }
    find("#debug-fault", HTMLElement).hidden = phase !== "fault" || !hasRules;
    this.#undo.ariaDisabled = String(!canUndo);
    this.#pause.hidden = this.#step.hidden = !this.#watching;
    this.#pause.textContent = this.#game?.paused ? "Resume" : "Pause";
    this.#step.ariaDisabled = String(phase !== "thinking");
  }

  #draw() {
    if (this.#state) {
      const { board, moves, winningLine, phase, guide, minds } = this.#state;
      const explained = this.#why.shown;
      const guides = guide === null ? [] : [{ cell: guide, style: "guide", text: "here" }];
      const remarks = [...this.#hints.about(this.#state, explained !== null), ...guides];
      this.#board.draw(this.#why.illustrate({ board, moves, winningLine, open: phase === "person", remarks }));
      this.#mind.show(minds, explained);
    }
  }
}
