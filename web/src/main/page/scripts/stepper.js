/** @import { Remark } from "./board.js" */
/** @import { SeatResult, Shape } from "./protocol.js" */
import { Board, markOf } from "./board.js";
import { find, onClick, say } from "./dom.js";

/**
 * A game to step through, which opens at its mistake.
 * @param {Partial<SeatResult>} result
 * @param {number[]} game
 * @param {Shape} shape
 */
export function stepper({ diagnosis, examples, linesAt, winningLine }, game, shape) {
  const mistake = diagnosis?.marked ?? examples?.at(0);
  const template = find("#stepper", HTMLTemplateElement);
  const card = find(".refutation", HTMLElement, document.importNode(template.content, true));
  const board = new Board(find(".stepped-board", HTMLElement, card), "The refutation");
  const slider = find("input", HTMLInputElement, card);
  const previous = onClick(".previous", () => show(slider.valueAsNumber - 1), card);
  const next = onClick(".next", () => show(slider.valueAsNumber + 1), card);
  slider.max = String(game.length);
  slider.addEventListener("input", () => show(slider.valueAsNumber));

  /** @param {number} wanted how many moves to show */
  function show(wanted) {
    slider.value = String(wanted);
    const plies = slider.valueAsNumber;
    previous.ariaDisabled = String(plies === 0);
    next.ariaDisabled = String(plies === game.length);
    /** @type {Remark[]} */
    const remarks = [];
    if (mistake && plies >= mistake.ply) {
      remarks.push({ cell: mistake.cell, style: "mistake", text: "the mistake" });
    }
    if (mistake?.ply === plies) {
      remarks.push(...mistake.better.map((cell) => ({ cell, style: "better", text: "better" })));
    }
    const concerned = mistake && plies >= mistake.ply && plies <= (linesAt ?? 0);
    board.draw({
      ...{ board: shape, moves: game.slice(0, plies), remarks },
      ...{ lines: concerned ? diagnosis?.lines : [], winningLine: plies === game.length ? winningLine : [] },
    });
    const played = shape.gravity ? `column ${((game[plies - 1] - 1) % shape.cols) + 1}` : game[plies - 1];
    const move = `Ply ${plies} of ${game.length}: ${markOf(plies - 1).toUpperCase()} plays ${played}`;
    say(
      ".step-caption",
      plies === 0 ? "The empty board" : mistake?.ply === plies ? `${move}, the mistake` : move,
      card,
    );
  }
  show(mistake?.ply ?? game.length);
  return card;
}
