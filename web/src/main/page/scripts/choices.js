/** @import { Catalogue, Shape } from "./protocol.js" */
import { ask, element, find } from "./dom.js";
import { announce } from "./notices.js";
import { describeBoard, EDITOR, readBoard, same } from "./program.js";

const OTHER = "other";

/**
 * @param {HTMLSelectElement} select
 * @param {Catalogue} catalogue
 */
export function offerPlayers(select, catalogue) {
  select.append(
    element("option", { value: EDITOR, title: "The program in the editor" }, "Your program"),
    ...catalogue.players.map(({ name, about }) => element("option", { value: name, title: about }, name)),
  );
}

/**
 * Acts on a choice once it is meant. A browser reports every option that the keys pass in a closed
 * list, so those wait for Enter, or for the focus to leave. Escape takes them back.
 * @param {HTMLSelectElement} select
 * @param {() => void} onChosen
 */
export function whenChosen(select, onChosen) {
  let walkedAt = -Infinity;
  let settled = select.value;
  function commit() {
    if (select.classList.contains("pending")) {
      select.classList.remove("pending");
      onChosen();
    }
  }
  select.addEventListener("keydown", (event) => {
    if (!select.classList.contains("pending")) {
      settled = select.value;
    }
    if (event.key === "Enter" && select.classList.contains("pending")) {
      event.preventDefault();
      commit();
    } else if (event.key === "Escape") {
      select.value = settled;
      select.classList.remove("pending");
    } else if (/^(Arrow|Page|Home|End|\S$)/.test(event.key)) {
      walkedAt = performance.now();
    }
  });
  select.addEventListener("pointerdown", () => (walkedAt = -Infinity));
  select.addEventListener("blur", commit);
  select.addEventListener("change", () => {
    select.classList.add("pending");
    if (performance.now() - walkedAt < 250) {
      announce("Enter confirms, and Escape cancels.");
    } else {
      commit();
    }
  });
}

/** @param {Shape} board one of the usual ones */
function keyOf({ rows, gravity }) {
  return gravity ? "gravity" : String(rows);
}

/** A list of the usual boards, and a dialog for any other. */
export class BoardChoice {
  #select;
  #usual;
  #other = new Option("", "custom");
  #board;

  /**
   * @param {HTMLSelectElement} select
   * @param {Catalogue} catalogue
   * @param {(board: Shape) => void} onChosen
   */
  constructor(select, { boards }, onChosen) {
    this.#select = select;
    this.#usual = boards;
    this.#board = boards[0];
    select.append(...boards.map((board) => new Option(describeBoard(board), keyOf(board))));
    select.append(new Option("Another board…", OTHER));
    whenChosen(select, async () => {
      const before = this.#board;
      const usual = boards.find((board) => keyOf(board) === select.value);
      this.board = usual ?? (select.value === OTHER ? await askForBoard(before) : null) ?? before;
      if (!same(before, this.#board)) {
        onChosen(this.#board);
      }
    });
  }

  get board() {
    return this.#board;
  }

  set board(board) {
    this.#board = board;
    if (this.#usual.some((usual) => same(usual, board))) {
      this.#other.remove();
      this.#select.value = keyOf(board);
    } else {
      this.#other.text = describeBoard(board);
      this.#select.add(this.#other, this.#usual.length);
      this.#other.selected = true;
    }
  }
}

/** @param {Shape} present */
async function askForBoard(present) {
  const dialog = find("#board-dialog", HTMLDialogElement);
  const [rows, cols, line, gravity] = dialog.querySelectorAll("input");
  gravity.checked = Boolean(present.gravity);
  [rows.value, cols.value, line.value] = [present.rows, present.cols, present.line].map(String);
  const limitLine = () => (line.max = String(Math.max(3, Number(rows.value), Number(cols.value))));
  dialog.oninput = limitLine;
  limitLine();
  return (await ask(dialog)) === "ok"
    ? readBoard({
        rows: rows.valueAsNumber,
        cols: cols.valueAsNumber,
        line: line.valueAsNumber,
        gravity: gravity.checked,
      })
    : null;
}
