/** @import { Run } from "./debug-view.js" */
/** @import { Entry } from "./game.js" */
/** @import { ProgramFile, Shape } from "./protocol.js" */
import { markOf, positionAfter } from "./board.js";
import { Engine } from "./engine.js";
import { Replica } from "./game.js";

/**
 * A player's turn. One that ended in no move has no cell.
 * @typedef {{files: ProgramFile[], board: Shape, before: number[], cell?: number}} Turn
 */

/**
 * What the console loads: the files, the board and the marks of its position.
 * @typedef {[files: ProgramFile[], board: Shape, marks: string]} Subject
 */

/**
 * A query, on the program as it is when freshly loaded, and the console's position.
 * @param {string} query
 * @param {Subject} subject
 * @param {boolean} drawn whether the program has any use for that position
 * @returns {Run}
 */
export function queryRun(query, subject, drawn) {
  let output = "";
  const engine = new Engine((text) => (output += text));
  return {
    ...{ title: `?- ${query}`, files: subject[0], engine },
    async to(steps, typed) {
      if (!engine.running) {
        await engine.call("consult", ...subject);
      }
      output = "";
      const halt = await engine.call("debugQuery", query, steps, typed);
      return { ...halt, output, position: drawn ? halt.position : null };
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
  const position = positionAfter(board, before);
  const side = markOf(before.length).toUpperCase();
  return {
    title: cell ? `How ${side} came to play ${cell}` : `Why ${side} has not moved`,
    ...{ files, engine: replica.engine },
    to: async (steps) => ({ ...(await replica.call("debugMove", serial, steps)), output: "", position }),
  };
}
