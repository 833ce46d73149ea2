/** @import { Draft } from "./draft.js" */
/** @import { Routes } from "./main.js" */
/** @import { Spot } from "./places.js" */
/** @import { Catalogue, Contender, ProgramFile, Progress, ProofNews, SeatResult, Shape } from "./protocol.js" */
import { BoardChoice, offerPlayers } from "./choices.js";
import { conductCard, oversightsCard } from "./conduct-card.js";
import { element, find, onClick, say } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";
import { announce } from "./notices.js";
import { Citations, withCode } from "./places.js";
import { MARKS } from "./play-controls.js";
import { contender, describeBoard, EDITOR, mainOf, same, SMALLEST, titleOf } from "./program.js";
import { ratingCard } from "./rating-card.js";
import { RepairPanel } from "./repair-card.js";
import { addRoutes, notOfferedCard, verdictCard } from "./verdict-card.js";

/**
 * All that a verdict is made from. What is shown of a verdict is drawn from this, never from the form.
 * @typedef {object} Claim
 * @property {Contender} player
 * @property {Shape} board
 * @property {string} goal
 * @property {boolean} allChoices
 */

/** The Prove view: it states a claim, has a worker verify it, and shows the verdicts. */
export class ProveView {
  #player = find("#prove-player", HTMLSelectElement);
  #goal = find("#prove-goal", HTMLSelectElement);
  #allChoices = find("#prove-choices", HTMLInputElement);
  #progress = find("#progress", HTMLElement);
  #subject = find("#prove-subject", HTMLElement);
  #problems = find("#prove-problems", HTMLElement);
  #verdicts = find("#verdicts", HTMLElement);
  #repair = new RepairPanel();
  #conduct = find("#conduct", HTMLElement);
  #bugs = find("#bugs", HTMLElement);
  #engine = new Engine((news) => this.#onNews(JSON.parse(news)));
  /** @type {((result: SeatResult) => void) | undefined} */
  #onResult;
  #size;
  #catalogue;
  #draft;
  #routes;
  #latestRun = 0;
  /** @type {ProgramFile[] | null} The editor's files, while the verdicts are about them. */
  #provedFiles = null;

  /**
   * @param {Catalogue} catalogue
   * @param {Draft} draft
   * @param {Routes} routes
   */
  constructor(catalogue, draft, routes) {
    this.#catalogue = catalogue;
    this.#draft = draft;
    this.#routes = routes;
    offerPlayers(this.#player, catalogue);
    const sizes = find("#prove-size", HTMLSelectElement);
    this.#size = new BoardChoice(sizes, catalogue, () => this.#restate());
    this.#size.board = draft.board;
    const form = find("#prove-form", HTMLFormElement);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#prove();
    });
    // A verdict must never stand beside a claim or a program that it is not about.
    form.addEventListener("change", (event) => event.target === sizes || this.#restate());
    draft.addEventListener("change", () => {
      this.enter();
      if (this.#provedFiles !== null && !same(this.#provedFiles, draft.files)) {
        this.#clear("Your program has changed. Press Prove to try it again.");
      }
      if (this.#player.value === EDITOR && !same(this.#size.board, draft.board)) {
        this.#size.board = draft.board;
        this.#restate();
      }
    });
    onClick("#prove-rate", () => this.#prove(true));
    onClick("#prove-cancel", () => this.#engine.stop());
    for (const button of find("#showcase", HTMLElement).querySelectorAll("button")) {
      button.addEventListener("click", () => this.#showcase(button.dataset));
    }
  }

  enter() {
    this.#player.options[0].text = `Your program (${mainOf(this.#draft.files).name})`;
  }

  /** Proves the editor's program on its own board. A claim that was about another player is dropped. */
  proveDraft() {
    if (this.#player.value !== EDITOR) {
      this.#state(EDITOR, this.#draft.board, false);
    }
    this.#prove();
  }

  /** The editor's program has one board, whichever view chooses it. */
  #restate() {
    this.#clear("Press Prove to try this claim.");
    if (this.#player.value === EDITOR) {
      this.#draft.useBoard(this.#size.board);
    }
  }

  /** @param {DOMStringMap} claim */
  #showcase({ player = EDITOR, size, choices }) {
    const board = this.#catalogue.boards.find(({ rows }) => String(rows) === size) ?? SMALLEST;
    this.#state(player, board, choices !== undefined);
    find("#prove-start", HTMLElement).focus();
    this.#prove();
  }

  /**
   * @param {string} who
   * @param {Shape} board
   * @param {boolean} allChoices
   */
  #state(who, board, allChoices) {
    this.#player.value = who;
    this.#size.board = board;
    this.#goal.selectedIndex = 0;
    this.#allChoices.checked = allChoices;
  }

  /** @param {string} note */
  #clear(note) {
    this.#latestRun++;
    this.#engine.interrupt();
    this.#repair.clear();
    this.#provedFiles = null;
    this.#progress.hidden = true;
    say("#prove-note", note);
    for (const part of [this.#subject, this.#problems, this.#bugs, this.#verdicts, this.#conduct]) {
      part.replaceChildren();
    }
  }

  /** @param {boolean} rates whether to play it against the ladder, in place of a proof */
  async #prove(rates = false) {
    this.#clear("");
    const player = contender(this.#player.value, this.#draft.files);
    const claim = { player, board: this.#size.board, goal: this.#goal.value, allChoices: this.#allChoices.checked };
    this.#provedFiles = player.who === EDITOR ? player.files : null;
    const cancelled = "Cancelled. A seat with no verdict is neither proved nor refuted.";
    await this.#work("Loading the player…", cancelled, () => this.#verify(claim, rates));
  }

  /**
   * @param {string} opening
   * @param {string} cancelled
   * @param {() => Promise<string>} job gives what there is to say besides its results
   */
  async #work(opening, cancelled, job) {
    const run = this.#latestRun;
    say("#progress-text", opening);
    this.#progress.hidden = false;
    const note = await job().catch((cause) => (cause instanceof Cancelled ? cancelled : cause.message));
    if (run === this.#latestRun) {
      if (this.#progress.contains(document.activeElement)) {
        find("#prove-start", HTMLElement).focus();
      }
      this.#progress.hidden = true;
      find("#prove-note", HTMLElement).replaceChildren(...withCode(note));
      const headers = [this.#bugs, this.#verdicts, this.#conduct].flatMap((part) => [
        ...part.querySelectorAll("header"),
      ]);
      announce([...headers.map((header) => header.innerText), note].join(". "));
    }
  }

  /**
   * @param {Claim} claim
   * @param {boolean} rates
   * @returns {Promise<string>}
   */
  async #verify(claim, rates) {
    const { player, board, goal, allChoices } = claim;
    this.#subject.replaceChildren(element("h2", {}, `${titleOf(player)} on ${describeBoard(board)}`));
    const check = await this.#engine.call("check", player, board);
    const { noPlayer, problems, misfit, entry, offered = [], ownBoard } = check;
    if (ownBoard && !Engine.course) {
      this.#size.board = ownBoard;
      this.#draft.useBoard(ownBoard);
      const note = await this.#verify({ ...claim, board: ownBoard }, rates);
      return `Its marks fall, so it was taken for Connect Four. ${note}`;
    }
    const { files } = await this.#engine.call("rules", player, board);
    const edit = (/** @type {Spot | null} */ spot) => this.#edit(files, board, spot);
    const citations = new Citations(files, edit);
    this.#problems.append(...problems.map((problem) => citations.problem(problem)));
    if (misfit) {
      this.#problems.append(element("li", { class: "warning" }, misfit));
    }
    if (noPlayer) {
      return noPlayer;
    }
    const opening = element("p", {}, ...withCode(entry?.description ?? ""));
    this.#subject.append(opening);
    if (rates) {
      this.#conduct.append(ratingCard(await this.#engine.call("rate", player, board)));
      return "";
    }
    const run = this.#routes.demonstrate;
    const mendable = player.who === EDITOR && !Engine.course && !board.gravity;
    const repair = mendable ? () => this.#offerRepair(claim) : null;
    const missing = offered.length === 0 ? [] : MARKS.filter((seat) => !offered.includes(seat));
    const waiting = [...offered];
    const showNext = () =>
      waiting.length > 0
        ? this.#showProgress({ seat: waiting[0], ply: 0, positions: 0 })
        : say("#progress-text", "Watching how its game behaves…");
    this.#onResult = (result) => {
      const replay = () => result.script && this.#routes.replay(player.who, board, result.script);
      const card = verdictCard(result, board, files, { replay, edit, repair, run });
      const others = missing.map(notOfferedCard);
      this.#verdicts.append(...(result.seat === "x" ? [card, ...others] : [...others, card]));
      waiting.shift();
      showNext();
    };
    showNext();
    const report = await this.#engine.call("prove", player, board, goal, allChoices);
    opening.replaceChildren(...withCode(report.entry?.description ?? ""));
    for (const card of this.#verdicts.children) {
      addRoutes(
        card,
        report.routes.filter(({ seat }) => card.classList.contains(seat)),
      );
    }
    // With gravity nearly every program can be beaten, so its bugs come first.
    (board.gravity ? this.#bugs : this.#conduct).append(...conductCard(report, board, citations, run));
    this.#bugs.append(...oversightsCard(report, board, citations, run));
    if (this.#verdicts.childElementCount === 0 && !report.forTwo) {
      this.#verdicts.append(...MARKS.map(notOfferedCard));
    }
    return problems.some((problem) => problem.severity === "error")
      ? "The program has errors. These verdicts are only about the clauses that loaded."
      : "";
  }

  /**
   * Once a player's text is in the editor, the claim is about the editor's program.
   * @param {ProgramFile[]} files
   * @param {Shape} board
   * @param {Spot | null} spot
   */
  async #edit(files, board, spot) {
    if (await this.#routes.edit(files, board, spot)) {
      this.#player.value = EDITOR;
      this.#provedFiles = this.#draft.files;
    }
  }

  /** @param {Claim} claim which the form still states, or else its verdicts would have gone */
  #offerRepair(claim) {
    return this.#repair.offer(claim, (text) => {
      this.#draft.edit(mainOf(claim.player.files).name, { text });
      find("#prove-start", HTMLElement).focus();
      return this.#prove();
    });
  }

  /** @param {ProofNews} news */
  #onNews({ progress, result, status }) {
    if (status) {
      say("#progress-text", status);
    } else if (result) {
      this.#onResult?.(result);
    } else if (progress) {
      this.#showProgress(progress);
    }
  }

  /** @param {Progress} progress */
  #showProgress({ seat, ply, positions }) {
    const reached = positions > 0 ? `: ${positions.toLocaleString("en")} positions, up to ply ${ply}` : "…";
    say(
      "#progress-text",
      `Trying ${this.#size.board.gravity ? "games" : "every game"} as ${seat.toUpperCase()}${reached}`,
    );
  }
}
