/** @import { Calls, Contender, GameState, Mark, Script, Shape } from "./protocol.js" */
import { Engine } from "./engine.js";
import { same } from "./program.js";

/**
 * A game is its journal: the calls that made it, in order. The same calls always give the same game,
 * so any worker can take it up, with the grounds of every move.
 * @typedef {[method: "newGame" | "seat" | "adopt" | "step" | "play" | "undo", ...args: unknown[]]} Entry
 */

/**
 * What can change in mid-game.
 * @typedef {object} Seating
 * @property {Record<Mark, Contender>} players
 * @property {[difficulty: string, thinkMillis: number, vary: boolean]} manner
 */

/** How long a call may take before it counts as stuck, in milliseconds. */
const PATIENCE = 1500;

/** How long the words about an earlier game or player may stay, while the next one loads. */
const BLINK = 200;

/**
 * @param {Shape} board
 * @param {string} seed
 * @param {number[]} opening moves that are already made
 * @param {Script | null} script a refutation to replay
 * @returns {Entry[]}
 */
export function newJournal(board, seed, opening, script) {
  return [["newGame", board, seed, script], ...opening.map((cell) => /** @type {Entry} */ (["play", cell]))];
}

/** A worker that follows one journal, and catches up with it before each call. */
export class Replica {
  #journal;
  /** How many entries it has been sent. */
  #sent = 0;

  /**
   * @param {Entry[]} journal
   * @param {Engine} engine
   */
  constructor(journal, engine = new Engine()) {
    this.#journal = journal;
    this.engine = engine;
  }

  /**
   * Asks a question that changes nothing.
   * @template {keyof Calls} Method
   * @param {Method} method
   * @param {Parameters<Calls[Method]>} args
   */
  call(method, ...args) {
    this.#catchUp();
    return this.engine.call(method, ...args);
  }

  /**
   * Makes a change. It enters the journal only once it has ended, so a loop is never replayed.
   * @param {Entry} entry
   */
  async change(entry) {
    this.#catchUp();
    this.#sent++;
    const state = await this.#send(entry);
    this.#journal.push(entry);
    return state;
  }

  #catchUp() {
    this.#sent = this.engine.running ? this.#sent : 0;
    while (this.#sent < this.#journal.length) {
      // A failure also ends the call that follows, which reports it.
      this.#send(this.#journal[this.#sent++]).catch(() => {});
    }
  }

  /**
   * @param {Entry} entry
   * @returns {Promise<GameState>}
   */
  #send([method, ...args]) {
    return this.engine.call(method, .../** @type {any} */ (args));
  }
}

/**
 * Drives the match that runs in a worker: it passes on what a person does, and wakes a thinking
 * player on time. A stuck worker is ended, and the next action takes the game up in a new one.
 */
export class Game {
  journal;
  paused;
  #worker;
  /** Answers questions about past moves while the game's own worker cannot. */
  #spare;
  #seating;
  /** @type {Map<string, Entry>} The seats and the manner, as the worker last heard of them. */
  #told = new Map();
  #onState;
  #onStuck;
  /** @type {GameState | undefined} */
  #state;
  #stuck = false;
  #ended = false;
  #alarm = 0;
  #watchdog = 0;
  #latestCall = 0;

  /**
   * @param {Engine} engine
   * @param {{journal: Entry[], seating: Seating, paused: boolean}} start
   * @param {(state: GameState) => void} onState
   * @param {(stuck: boolean) => void} onStuck
   */
  constructor(engine, { journal, seating, paused }, onState, onStuck) {
    this.journal = journal;
    this.paused = paused;
    this.#worker = new Replica(journal, engine);
    this.#spare = new Replica(journal);
    this.#seating = seating;
    this.#onState = onState;
    this.#onStuck = onStuck;
    this.#recallSeating();
    this.#act();
  }

  /** @param {Seating} seating */
  reseat(seating) {
    if (!same(seating, this.#seating)) {
      // A change of manner alone waits for a slow player, and does not wake a stopped one.
      const patient = same(seating.players, this.#seating.players);
      this.#seating = seating;
      if (!patient || (this.#worker.engine.running && !this.#stuck)) {
        this.#act();
      }
    }
  }

  /** @param {number} cell */
  play(cell) {
    if (this.#state?.phase === "person") {
      this.#act(["play", cell]);
    }
  }

  /** @param {boolean} pausing whether the players should then wait, as they would at once play it again */
  undo(pausing) {
    this.paused ||= pausing;
    this.#act(["undo"]);
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.paused = paused;
    clearTimeout(this.#alarm);
    if (this.#worker.engine.running && !this.#stuck) {
      this.#act();
    }
  }

  /** Makes one move, and pauses. */
  step() {
    this.paused = true;
    this.#act(["step", true]);
  }

  /** A worker that can say what happened so far. */
  get witness() {
    return this.#stuck ? this.#spare : this.#worker;
  }

  /** Gives up on a player that takes too long. The position and the earlier reasons stay. */
  stop() {
    this.#worker.engine.stop();
    this.#halt("Stopped", "Mend the program, choose another player, or start a new game.");
  }

  /** Leaves the engine free for another game. */
  end() {
    this.#ended = true;
    this.#rest();
    this.#worker.engine.interrupt();
    this.#spare.engine.stop();
  }

  /** @param {Entry} [entry] */
  #act(entry) {
    if (this.#stuck) {
      this.#worker.engine.stop();
      this.#recallSeating();
    }
    const { players, manner } = this.#seating;
    /** @type {Entry[]} */
    const wanted = [
      ["adopt", ...manner],
      ["seat", "x", players.x],
      ["seat", "o", players.o],
    ];
    const changes = wanted.filter((change) => !same(change, this.#told.get(topicOf(change))));
    const loads = !this.#worker.engine.running || !this.#state || changes.some(([method]) => method === "seat");
    for (const change of changes) {
      this.#told.set(topicOf(change), change);
      this.#worker.change(change).catch(() => {});
    }
    this.#follow(entry ? this.#worker.change(entry) : this.#worker.call("state"));
    if (loads) {
      this.#alarm = setTimeout(() => this.#say("loading", "Setting up the game…", ""), BLINK);
    }
  }

  #recallSeating() {
    this.#told = new Map(this.journal.map((entry) => [topicOf(entry), entry]));
  }

  /** @param {Promise<GameState>} answer */
  async #follow(answer) {
    const call = ++this.#latestCall;
    this.#rest();
    this.#watchdog = setTimeout(() => this.#setStuck(true), PATIENCE);
    try {
      const state = await answer;
      if (call === this.#latestCall && !this.#ended) {
        this.#rest();
        this.#state = state;
        this.#onState(state);
        if (state.phase === "thinking" && !this.paused) {
          this.#alarm = setTimeout(() => this.#act(["step", false]), state.wait);
        }
      }
    } catch (cause) {
      if (call === this.#latestCall && !this.#ended) {
        this.#halt("The game cannot go on", cause instanceof Error ? cause.message : "");
      }
    }
  }

  /**
   * @param {string} headline
   * @param {string} note
   */
  #halt(headline, note) {
    this.#latestCall++;
    this.#rest();
    this.#recallSeating();
    this.#say("fault", headline, note);
  }

  /**
   * Shows the last position with other words, while the worker has no state to give.
   * @param {GameState["phase"]} phase
   * @param {string} headline
   * @param {string} note
   */
  #say(phase, headline, note) {
    const board = /** @type {Shape} */ (this.journal[0][1]);
    const {
      moves = [],
      toMove = "x",
      canUndo = false,
      hasRules = false,
      trace = [],
      winningLine = [],
    } = this.#state ?? {};
    this.#state = {
      ...{ board, moves, toMove, canUndo, hasRules, trace, winningLine, phase, headline, note },
      ...{ wait: 0, guide: null, remarks: [], minds: { x: null, o: null } },
    };
    this.#onState(this.#state);
  }

  #rest() {
    clearTimeout(this.#alarm);
    clearTimeout(this.#watchdog);
    this.#setStuck(false);
  }

  /** @param {boolean} stuck */
  #setStuck(stuck) {
    this.#stuck = stuck;
    this.#onStuck(stuck);
  }
}

/** @param {Entry} entry */
function topicOf([method, mark]) {
  return method === "seat" ? String(mark) : method;
}
