/** @import { Run } from "./debug-view.js" */
/** @import { Entry } from "./game.js" */
/** @import { ProgramFile, Shape } from "./protocol.js" */
import { markOf } from "./board.js";
import { Engine } from "./engine.js";
import { Replica } from "./game.js";

/**
 * A player's turn. One that ended in no move has no cell.
 * @typedef {{files: ProgramFile[], board: Shape, before: number[], cell?: number}} Turn
 */

/**
 * A query, on the program as it is when freshly loaded.
 * @param {ProgramFile[]} files
 * @param {Shape} board
 * @param {number[] | null} moves
 * @param {string} query
 * @returns {Run}
 */
export function queryRun(files, board, moves, query) {
  let output = "";
  const engine = new Engine((text) => (output += text));
  return {
    ...{ title: `?- ${query}`, files, board, moves, engine },
    async to(steps, typed) {
      if (!engine.running) {
        await engine.call("consult", files, board, moves?.join() ?? "");
      }
      output = "";
      const halt = await engine.call("debugQuery", query, steps, typed);
      return { ...halt, output };
    },
  };
}

/**
 * A turn of a game, in a worker of its own, so that the game can go on.
 * @param {Entry[]} journal
 * @param {number} serial its line of the trace, or -1 for the turn that the game stands at
 * @param {Turn} turn
 * @returns {Run}
 */
export function moveRun(journal, serial, { files, board, before, cell }) {
  const replica = new Replica([...journal]);
  const side = markOf(before.length).toUpperCase();
  return {
    title: cell ? `How ${side} came to play ${cell}` : `Why ${side} has not moved`,
    ...{ files, board, moves: before, engine: replica.engine },
    to: async (steps) => ({ ...(await replica.call("debugMove", serial, steps)), output: "" }),
  };
}
