/** @import { Routes } from "./main.js" */
/** @import { Spot } from "./places.js" */
/** @import { Contender, Explanation, Mark, ProgramFile, Shape } from "./protocol.js" */
import { markOf } from "./board.js";
import { CodeView } from "./code-view.js";
import { find, onClick, say } from "./dom.js";
import { Engine } from "./engine.js";
import { PERSON, same } from "./program.js";

/** The source of a player, to read beside the board. */
export class RulesPanel {
  #panel = find("#rules", HTMLDetailsElement);
  #side = find("#rules-seat", HTMLSelectElement);
  #code = new CodeView(find("#rules-source", HTMLElement), "The player’s rules");
  #engine = new Engine();
  #edit;
  /** @type {{players: Record<Mark, Contender>, board: Shape} | undefined} */
  #seated;
  /** @type {{files: ProgramFile[], board: Shape, spot: Spot | null} | null} */
  #shown = null;
  #explaining = false;
  #latest = 0;

  /** @param {Routes} routes */
  constructor(routes) {
    this.#edit = onClick("#rules-edit", () => {
      return this.#shown && routes.edit(this.#shown.files, this.#shown.board, this.#shown.spot);
    });
    this.#side.addEventListener("change", () => this.#showSeated());
    this.#panel.addEventListener("toggle", () => this.#panel.open && !this.#explaining && this.#showSeated());
  }

  /**
   * Learns who is seated, and turns to a side that has rules unless it shows those of a move.
   * @param {Record<Mark, Contender>} players
   * @param {Shape} board
   */
  offer(players, board) {
    if (!same(this.#seated, { players, board })) {
      this.#seated = { players, board };
      if (!this.#explaining) {
        this.#reset();
      }
    }
  }

  /**
   * Shows the text that made a move, whatever was shown before, and lights a clause of it.
   * @param {Explanation} move
   * @param {Spot | null} spot
   */
  light({ files, board, ply }, spot) {
    this.#latest++;
    this.#panel.open ||= !this.#explaining && files.length > 0;
    this.#explaining = true;
    this.#side.value = markOf(ply - 1);
    this.#show(files, board, spot);
  }

  /** Brings the lit clause onto the screen. */
  reveal() {
    this.#panel.open = true;
    this.#code.reveal();
  }

  /** Folds up, once no move is explained any more. */
  release() {
    this.#explaining = false;
    this.#panel.open = false;
    this.#reset();
  }

  #reset() {
    this.#side.value = this.#seated?.players.x.who === PERSON ? "o" : "x";
    say("#rules-name", "Read how the player decides on this board");
    if (this.#panel.open) {
      this.#showSeated();
    }
  }

  async #showSeated() {
    if (this.#seated) {
      const request = ++this.#latest;
      const { players, board } = this.#seated;
      const player = players[this.#side.value === "x" ? "x" : "o"];
      const { files } = player.who === PERSON ? { files: [] } : await this.#engine.call("rules", player, board);
      if (request === this.#latest) {
        this.#show(files, board, null);
      }
    }
  }

  /**
   * @param {ProgramFile[]} files
   * @param {Shape} board
   * @param {Spot | null} spot
   */
  #show(files, board, spot) {
    const file = spot?.file ?? files.at(0);
    this.#shown = file ? { files, board, spot } : null;
    this.#edit.disabled = !file;
    say("#rules-name", file?.name ?? "");
    this.#code.show(file ?? { name: "", text: "% This side has no rules to show." });
    this.#code.light(spot?.line ?? null);
  }
}
