import { element } from "./dom.js";

/** @import { Rating } from "./protocol.js" */

/**
 * A bar of wins, draws and losses for each opponent.
 * @param {Rating} rating
 */
export function ratingCard({ opponents, inferences_per_move: cost, notes }) {
  const rows = opponents.flatMap(({ name, wins, draws, losses }) => {
    const bar = element("dd", {});
    for (const [result, count] of Object.entries({ won: wins, drawn: draws, lost: losses })) {
      if (count > 0) {
        const part = element("span", { class: result }, `${count} ${result}`);
        part.style.flexGrow = String(count);
        bar.append(part);
      }
    }
    return [element("dt", {}, name), bar];
  });
  const sentences = cost === null ? notes : [`It takes ${cost.toLocaleString("en")} inferences a move.`, ...notes];
  return element(
    "section",
    { class: "card rating" },
    element("header", {}, element("h2", {}, "Against a ladder of searchers")),
    element("dl", {}, ...rows),
    ...sentences.map((sentence) => element("p", {}, sentence)),
  );
}
