/** @import { Breakpoints } from "./code-view.js" */
/** @import { Draft } from "./draft.js" */
/** @import { ProgramFile, Role } from "./protocol.js" */
import { ask, element, find, onClick, say } from "./dom.js";
import { Engine } from "./engine.js";
import { same } from "./program.js";

/** @type {Partial<Record<Role, string>>} */
const OPENINGS = {
  adapter:
    "% An adapter is loaded after the program, and asks it for a move in its own terms.\n" +
    "% Define choose(+Cells, +Me, -Cell), where Cells is a list of x, o and e, row by row.\n",
  starter: "% Starter code is loaded before the program.\n",
};

/** The program's files as tabs, with the dialog that adds, renames and deletes one. */
export class FileTabs {
  #strip = find("#tabs", HTMLElement);
  #dialog = find("#file-dialog", HTMLDialogElement);
  #nameField = find("#new-name", HTMLInputElement);
  #roleField = find("#new-role", HTMLSelectElement);
  #draft;
  #breakpoints;
  #onSelect;
  #selected = "";
  /** @type {unknown} */
  #drawn;

  /**
   * @param {Draft} draft
   * @param {Breakpoints} breakpoints
   * @param {() => void} onSelect
   */
  constructor(draft, breakpoints, onSelect) {
    this.#breakpoints = breakpoints;
    this.#draft = draft;
    this.#onSelect = onSelect;
    onClick("#new-file", () => this.#add());
    onClick("#rename", () => this.#rename());
  }

  /** The file in the editor. */
  get file() {
    return this.#draft.files.find((file) => file.name === this.#selected) ?? this.#draft.files[0];
  }

  /** @param {string} name */
  select(name) {
    this.#selected = name;
    this.#onSelect();
  }

  /** One file needs no tabs. */
  draw() {
    const { files } = this.#draft;
    const labels = files.map(({ name, role }) => [name, role]);
    this.#strip.hidden = files.length === 1;
    if (!same(labels, this.#drawn)) {
      this.#drawn = labels;
      this.#strip.replaceChildren(...files.map((file) => this.#tab(file)));
    }
    for (const tab of this.#strip.querySelectorAll("button")) {
      tab.ariaCurrent = String(tab.dataset.name === this.file.name);
    }
  }

  /** @param {ProgramFile} file */
  #tab({ name, role }) {
    const badge = role === "part" ? [] : [" ", element("span", {}, role)];
    const tab = element("button", { type: "button", "data-name": name }, name, ...badge);
    tab.addEventListener("click", () => this.select(name));
    return tab;
  }

  async #add() {
    if ((await this.#ask("New file", null)) === "ok") {
      const { name, role } = this.#fields();
      const { files } = this.#draft;
      this.#draft.add([{ name, role, text: OPENINGS[role] ?? "" }]);
      this.#draft.edit(name, { role });
      this.select(name);
      if (role === "adapter") {
        await this.#fillIn(name, files);
      }
    }
  }

  /**
   * Gives a new adapter what `tactic adapt` finds, unless it has been edited by then.
   * @param {string} name
   * @param {ProgramFile[]} files the program without it
   */
  async #fillIn(name, files) {
    const engine = new Engine();
    const { adapter } = await engine.call("adapt", files, this.#draft.board).finally(() => engine.stop());
    if (adapter && this.#draft.files.some((file) => file.name === name && file.text === OPENINGS.adapter)) {
      this.#draft.edit(name, { text: adapter });
    }
  }

  async #rename() {
    const { file } = this;
    const answer = await this.#ask(`Rename ${file.name}`, file);
    if (answer === "ok") {
      this.#breakpoints.follow(file.name, this.#fields().name);
      this.#draft.edit(file.name, this.#fields());
      this.select(this.#fields().name);
    } else if (answer === "delete" && (file.text.trim() === "" || (await confirmDeletion(file.name)))) {
      this.#breakpoints.follow(file.name, null);
      this.#draft.remove(file.name);
    }
  }

  #fields() {
    const typed = this.#nameField.value.trim();
    return { name: typed.includes(".") ? typed : `${typed}.pl`, role: /** @type {Role} */ (this.#roleField.value) };
  }

  /**
   * @param {string} title
   * @param {ProgramFile | null} file
   */
  #ask(title, file) {
    say("#file-title", title);
    this.#nameField.value = file?.name ?? "";
    this.#roleField.value = file?.role ?? "part";
    // There is always a main file: another one has to take that role from it.
    this.#roleField.disabled = file?.role === "main";
    find("[value=delete]", HTMLElement, this.#dialog).hidden = !file || file.role === "main";
    this.#nameField.setCustomValidity("");
    this.#nameField.oninput = () => {
      const { name } = this.#fields();
      const taken = this.#draft.files.some((other) => other.name === name && name !== file?.name);
      this.#nameField.setCustomValidity(taken ? `There is a file named ${name} already.` : "");
    };
    return ask(this.#dialog);
  }
}

/** @param {string} name */
async function confirmDeletion(name) {
  say("#delete-title", `Delete ${name} for good?`);
  return (await ask(find("#delete-dialog", HTMLDialogElement))) === "delete";
}
