/** @import { ProgramFile, Role, Shape } from "./protocol.js" */
import { ask, find, say } from "./dom.js";
import { download } from "./files.js";
import { mainOf, readBoard, readFiles, same } from "./program.js";
import { keep, parse, recall } from "./storage.js";

/**
 * The user's program, and the board that it is meant for. Every edit is stored at once, and all of
 * the browser's tabs show the same files, so that one cannot undo the work done in another. It sends
 * `change` events.
 *
 * `files` is replaced and never changed in place, so a result can keep the files that it is about.
 */
export class Draft extends EventTarget {
  files;
  board;
  /** @type {"untouched" | "kept" | "refused" | "cleared"} */
  keeping = "untouched";
  /** False only for an example that has not been edited, which can be had again. */
  #own = false;
  #key;

  /**
   * @param {string} key where it is stored
   * @param {ProgramFile[]} starter for a first visit
   * @param {Shape} board
   */
  constructor(key, starter, board) {
    super();
    this.#key = key;
    this.files = starter;
    this.board = board;
    this.#restore();
    addEventListener("storage", (event) => {
      if ((event.key === key || event.key === null) && !this.#atRisk) {
        this.#restore();
        this.dispatchEvent(new Event("change"));
      }
    });
    addEventListener("beforeunload", (event) => this.#atRisk && event.preventDefault());
  }

  /** Whether this page holds the only copy of some work. */
  get #atRisk() {
    return this.#own && (this.keeping === "refused" || this.keeping === "cleared");
  }

  /**
   * @param {string} name
   * @param {{name?: string, text?: string, role?: Role}} changes
   */
  edit(name, changes) {
    const demote = (/** @type {ProgramFile} */ file) => changes.role === "main" && file.role === "main";
    this.#change(
      this.files.map((file) =>
        file.name === name ? { ...file, ...changes } : demote(file) ? { ...file, role: "part" } : file,
      ),
    );
  }

  /** @param {ProgramFile[]} files each takes the place and the role of its namesake, if it has one */
  add(files) {
    const kept = this.files.map((old) => ({ ...old, text: (files.find(({ name }) => name === old.name) ?? old).text }));
    const added = files.filter((file) => !kept.some(({ name }) => name === file.name));
    this.#change([...kept, ...added.map((file) => (file.role === "main" ? asPart(file) : file))]);
  }

  /** @param {string} name of any file but the main one */
  remove(name) {
    this.#change(this.files.filter((file) => file.name !== name));
  }

  /** @param {Shape} board */
  useBoard(board) {
    if (!same(board, this.board)) {
      this.#change(this.files, board, this.#own);
    }
  }

  /**
   * Puts another program in its place, if that loses no work or the user agrees.
   * @param {ProgramFile[]} files
   * @param {Shape} board
   * @param {"file" | "example" | "link"} origin
   * @returns {Promise<boolean>} whether the files are now in the editor
   */
  async replace(files, board, origin) {
    const lost = this.files.filter((old) => old.text.trim() !== "" && !files.some((file) => file.text === old.text));
    const answer = this.#own && lost.length > 0 ? await this.#askToReplace(files, origin) : "replace";
    if (answer === "download") {
      await download(this.files, this.board);
    }
    if (answer === "add") {
      this.add(files);
    } else if (answer === "download" || answer === "replace") {
      this.#change(files, board, origin !== "example" || (this.#own && same(files, this.files)));
    }
    return ["add", "download", "replace"].includes(answer);
  }

  /**
   * @param {ProgramFile[]} files
   * @param {string} origin
   */
  #askToReplace(files, origin) {
    const dialog = find("#replace", HTMLDialogElement);
    const opened = `${origin === "link" ? "the link’s " : ""}${mainOf(files).name}`;
    const held = this.files.map((file) => file.name);
    say("#replace-text", `The editor holds your work on ${held.join(", ")}. Opening ${opened} takes its place.`);
    const namesakes = held.filter((name) => files.some((file) => file.name === name));
    const merge = find("[value=add]", HTMLElement, dialog);
    merge.hidden = origin !== "file" || namesakes.length === held.length;
    merge.textContent = namesakes.length > 0 ? `Replace only ${namesakes.join(", ")}` : "Add to mine";
    return ask(dialog);
  }

  /**
   * @param {ProgramFile[]} files
   * @param {Shape} board
   * @param {boolean} own
   */
  #change(files, board = this.board, own = true) {
    const main = mainOf(files);
    const others = files.filter((file) => file !== main);
    this.files = [main, ...others];
    this.board = board;
    this.#own = own;
    const stored = JSON.stringify({ name: main.name, text: main.text, own, others, board });
    this.keeping = keep(this.#key, stored) ? "kept" : "refused";
    this.dispatchEvent(new Event("change"));
  }

  /** What is stored is the main file's name and text, and optionally the other files and the board. */
  #restore() {
    const stored = recall(this.#key);
    if (stored === null) {
      this.keeping = this.#own ? "cleared" : "untouched";
      return;
    }
    const { name, text, own, others, board } = parse(stored) ?? {};
    const files = readFiles([{ name, text, role: "main" }, ...(Array.isArray(others) ? others : [])]);
    this.files = files ?? [{ name: "recovered.pl", text: stored, role: "main" }];
    this.board = readBoard(board) ?? this.board;
    this.#own = own !== false;
    this.keeping = "kept";
  }
}

/**
 * @param {ProgramFile} file
 * @returns {ProgramFile}
 */
function asPart(file) {
  return { ...file, role: /adapter/i.test(file.name) ? "adapter" : "part" };
}
