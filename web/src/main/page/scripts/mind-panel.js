/** @import { Explanation, Mark, Mind } from "./protocol.js" */
import { markOf } from "./board.js";
import { element, find, say } from "./dom.js";
import { MARKS } from "./play-controls.js";

/** The beliefs, events and intentions of the agents now, or of one as it made the selected move. */
export class MindPanel {
  #panel = find("#mind", HTMLDetailsElement);
  #body = find("#minds", HTMLElement);
  #shown = "";

  /**
   * @param {Record<Mark, Mind | null>} minds
   * @param {Explanation | null} move
   */
  show(minds, move) {
    const chosen = move ? { x: null, o: null, [markOf(move.ply - 1)]: move.mind } : minds;
    const marks = MARKS.filter((mark) => chosen[mark]);
    this.#panel.hidden = marks.length === 0;
    say("#mind-when", move ? `As it was when it played ${move.cell}` : "What the agent believes and intends");
    const shown = JSON.stringify([chosen, Boolean(move)]);
    if (shown !== this.#shown) {
      this.#shown = shown;
      this.#body.replaceChildren(...marks.map((mark) => draw(mark, /** @type {Mind} */ (chosen[mark]), Boolean(move))));
    }
  }
}

/**
 * @param {Mark} mark
 * @param {Mind} mind
 * @param {boolean} withPlans
 */
function draw(mark, { beliefs, added, removed, events, intentions, plans }, withPlans) {
  const held = beliefs.map((belief) =>
    added.includes(belief) ? element("li", { class: "added" }, `+${belief}`) : element("li", {}, belief),
  );
  const dropped = removed.map((belief) => element("li", { class: "removed" }, `−${belief}`));
  const frames = intentions.flatMap((intention) =>
    intention.frames.map(({ event, plan, step }) =>
      element(
        "li",
        {},
        element("code", {}, event),
        `, by the plan “${plan}”`,
        ...(step ? [", at ", element("code", {}, step)] : []),
      ),
    ),
  );
  const options = plans.map(({ name, outcome, status }) =>
    element("li", { class: status }, element("span", { class: "outcome" }, outcome), name),
  );
  const raised = events.map((event) => element("li", {}, event));
  return element(
    "div",
    { class: `mind ${mark}` },
    element("span", { class: "glyph", role: "img", "aria-label": mark.toUpperCase() }),
    element(
      "dl",
      {},
      ...part("Beliefs", "terms beliefs", [...held, ...dropped]),
      ...part("Events", "terms events", raised),
      ...part("Intention", "intention", frames),
      ...(withPlans ? part("Plans", "plans", options) : []),
    ),
  );
}

/**
 * @param {string} title
 * @param {string} style
 * @param {HTMLElement[]} items
 */
function part(title, style, items) {
  const content = items.length === 0 ? "none" : element("ul", { class: style }, ...items);
  return [element("dt", {}, title), element("dd", {}, content)];
}
