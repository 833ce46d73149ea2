/** @import { Breakpoints } from "./code-view.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Routes } from "./main.js" */
/** @import { Spot } from "./places.js" */
/** @import { Catalogue, Course, ProgramFile } from "./protocol.js" */
import { Checker } from "./checker.js";
import { BoardChoice } from "./choices.js";
import { CodeView } from "./code-view.js";
import { element, find, onClick, say } from "./dom.js";
import { EXAMPLES, fetchExample } from "./examples.js";
import { FileTabs } from "./file-tabs.js";
import { acceptFiles, download } from "./files.js";
import { copyLink } from "./link.js";
import { arrange, mainOf, SMALLEST } from "./program.js";
import { QueryConsole } from "./query-console.js";

const KEEPING = {
  untouched: "Your edits will be kept in this browser",
  kept: "Kept in this browser",
  refused: "This browser cannot keep it: download your work",
  cleared: "No longer kept: this browser’s storage was cleared. Download your work",
};

/** The Write view: the editor, with its problems, its files and its console. */
export class WriteView {
  console;
  #view = find("#write-view", HTMLElement);
  #draft;
  #code;
  #tabs;
  #checker;
  #board;
  /** @type {string | undefined} The goal that begins a game with no computer player, which only the console can run. */
  #gameForTwo;

  /**
   * @param {Catalogue} catalogue
   * @param {Course | null} course
   * @param {Draft} draft
   * @param {Breakpoints} breakpoints
   * @param {Routes} routes
   */
  constructor(catalogue, course, draft, breakpoints, routes) {
    this.#draft = draft;
    this.console = new QueryConsole(draft, routes);
    this.#tabs = new FileTabs(draft, breakpoints, () => this.#draw());
    const onEdit = (/** @type {string} */ text) => draft.edit(this.#tabs.file.name, { text });
    this.#code = new CodeView(find("#editor", HTMLElement), "Your program", { onEdit, breakpoints });
    this.#board = new BoardChoice(find("#write-size", HTMLSelectElement), catalogue, (board) => draft.useBoard(board));
    this.#checker = new Checker(
      (spot, column) => this.moveTo(spot, column),
      (check) => {
        this.#code.annotate(this.#checker.problemsIn(this.#tabs.file.name));
        if (check) {
          this.console.suit(check);
          this.#gameForTwo = check.offered?.length === 0 ? check.entry?.goal : undefined;
        }
      },
    );
    draft.addEventListener("change", () => {
      this.#gameForTwo = undefined;
      this.#draw(true);
    });
    this.#draw();
    const board = course?.board ?? SMALLEST;
    this.#offerExamples(course, (files) => draft.replace(files, board, "example"));
    acceptFiles(async ({ files, board: saved }) => {
      const newVersion = files.some(({ name }) => name === mainOf(draft.files).name);
      return (await draft.replace(files, saved ?? (newVersion ? draft.board : board), "file")) && routes.write();
    });
    onClick("#download", () => download(draft.files, draft.board));
    onClick("#copy-link", () =>
      copyLink({ files: draft.files, board: draft.board, moves: [], position: this.console.position.chosen }),
    );
    onClick("#play-program", () =>
      this.#gameForTwo ? routes.demonstrate([`${this.#gameForTwo}.`]) : routes.playDraft(),
    );
    onClick("#prove-program", routes.proveDraft);
  }

  enter() {
    this.#draw();
  }

  /**
   * @param {Spot} spot
   * @param {number} column
   */
  moveTo({ file, line }, column = 1) {
    this.#tabs.select(file.name);
    this.#code.moveTo(line, column);
  }

  #draw(typing = false) {
    const { files, board, keeping } = this.#draft;
    const { file } = this.#tabs;
    if (!this.#view.hidden) {
      this.#checker.check(files, board, typing);
    }
    this.#tabs.draw();
    this.#code.show(file);
    this.#code.annotate(this.#checker.problemsIn(file.name));
    this.#board.board = board;
    say("#file-name", file.name);
    say("#saved", KEEPING[keeping]);
    say("#download", files.length > 1 ? "Download all" : "Download");
    find("#saved", HTMLElement).classList.toggle("unsaved", keeping === "refused" || keeping === "cleared");
  }

  /**
   * A course's page offers its own starter code, and no solved examples.
   * @param {Course | null} course
   * @param {(files: ProgramFile[]) => unknown} open
   */
  #offerExamples(course, open) {
    const menu = find("#example-list", HTMLElement);
    const starter = course?.starter;
    const own = starter
      ? [{ file: starter.name, title: "The starter code", about: "Begin the assignment again." }]
      : [];
    const empty = { file: "", title: "An empty file", about: "Start from nothing." };
    for (const { file, title, about } of [...(course ? own : EXAMPLES), empty]) {
      const button = element("button", { type: "button", "data-file": file }, title, element("span", {}, about));
      button.addEventListener("click", async () => {
        menu.hidePopover();
        await open(arrange([file ? (starter ?? (await fetchExample(file))) : { name: "player.pl", text: "" }]));
      });
      menu.append(button);
    }
  }
}
