/** @import { Repair } from "./protocol.js" */
/** @import { Claim } from "./prove-view.js" */
import { element, find, reveal } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";
import { withCode } from "./places.js";

/** @type {Record<string, string | undefined>} */
const STYLES = { "+": "added", "-": "removed", "@": "hunk" };

/** Looks for a repair in a worker of its own, so that a proof that is still running holds nothing up. */
export class RepairPanel {
  #panel = find("#repair", HTMLElement);
  #engine = new Engine();

  clear() {
    this.#engine.interrupt();
    this.#panel.replaceChildren();
  }

  /**
   * @param {Claim} claim
   * @param {(text: string) => unknown} apply takes the main file, repaired
   */
  async offer({ player, board, goal, allChoices }, apply) {
    this.clear();
    const cancel = element("button", { type: "button" }, "Cancel");
    cancel.addEventListener("click", () => this.clear());
    const bar = element("progress", { "aria-label": "Looking for a repair" });
    this.#show(
      element(
        "div",
        { class: "card progress", tabindex: "-1" },
        bar,
        element("p", {}, "Looking for a repair…"),
        cancel,
      ),
    );
    try {
      const repair = await this.#engine.call("repair", player.files, board, goal, allChoices);
      this.#show(repairCard(repair, () => apply(repair.text)));
    } catch (cause) {
      if (!(cause instanceof Cancelled)) {
        this.#show(repairCard({ summary: [String(cause)], diff: "", text: "" }, () => {}));
      }
    }
  }

  /** @param {HTMLElement} card */
  #show(card) {
    this.#panel.replaceChildren(card);
    card.focus({ preventScroll: true });
    reveal(card);
  }
}

/**
 * A repair as a diff. Nothing changes until it is applied.
 * @param {Repair} repair
 * @param {() => unknown} apply
 */
function repairCard({ summary, diff }, apply) {
  const header = element("header", {}, element("h2", {}, diff ? "A repair" : "No repair"));
  const sentences = summary.map((sentence) => element("p", {}, ...withCode(sentence)));
  const card = element("section", { class: "card repair", tabindex: "-1" }, header, element("div", {}, ...sentences));
  if (diff) {
    const button = element("button", { type: "button", class: "primary apply" }, "Apply and prove");
    button.addEventListener("click", apply);
    header.append(button);
    const lines = diff.trimEnd().split("\n");
    const changes = lines.slice(lines.findIndex((line) => line.startsWith("@@")));
    const rows = changes.map((line) => element("span", { class: STYLES[line[0]] ?? "" }, `${line}\n`));
    card.append(element("pre", { class: "diff", tabindex: "0" }, ...rows));
  }
  return card;
}
