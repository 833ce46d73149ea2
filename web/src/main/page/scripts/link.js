/** @import { Mark, Position, ProgramFile, Shape } from "./protocol.js" */
import { positionAfter } from "./board.js";
import { ask, find } from "./dom.js";
import { MOST_BYTES } from "./files.js";
import { announce } from "./notices.js";
import { readBoard, readFiles } from "./program.js";
import { parse } from "./storage.js";

/**
 * What a link holds. It travels in the fragment, which a browser sends to no server.
 * @typedef {object} Shared
 * @property {ProgramFile[]} files
 * @property {Shape} board
 * @property {number[]} moves
 * @property {Position | null} [position] the console's, where that is not the one after the moves
 * @property {Mark} [seat] the program's side, if the position is that of a game
 */

export const LINK_PREFIX = "#link=";

/**
 * Copies a link, and shows it, since a browser may refuse its clipboard.
 * @param {Shared} shared
 */
export async function copyLink(shared) {
  const packed = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const field = find("#link", HTMLInputElement);
  field.value = new URL(LINK_PREFIX + code, location.href).href;
  const title = find("#link-title", HTMLElement);
  title.textContent = "Copy this link";
  const closed = ask(find("#link-dialog", HTMLDialogElement));
  field.select();
  await navigator.clipboard?.writeText(field.value).then(
    () => announce((title.textContent = "Link copied")),
    () => {},
  );
  await closed;
}

/**
 * @param {string} fragment
 * @returns {Promise<Shared>}
 */
export async function readLink(fragment) {
  const given = parse(await unpack(fragment.slice(LINK_PREFIX.length)).catch(() => null)) ?? {};
  const files = readFiles(given.files);
  const board = readBoard(given.board);
  const { moves, seat } = given;
  const onBoard = (/** @type {any} */ cell) =>
    board && Number.isInteger(cell) && cell >= 1 && cell <= board.rows * board.cols;
  if (!files || !board || !Array.isArray(moves) || !moves.every(onBoard) || new Set(moves).size < moves.length) {
    throw new Error("This link is damaged. Was it cut short when it was sent?");
  }
  const position = readPosition(given.position) ?? (moves.length > 0 ? positionAfter(board, moves) : null);
  return { files, board, moves, position, seat: seat === "x" || seat === "o" ? seat : undefined };
}

/** @param {any} position */
function readPosition(position) {
  const board = readBoard(position?.board);
  const marks = String(position?.marks);
  return board && /^[xo.]*$/.test(marks) && marks.length === board.rows * board.cols ? { board, marks } : null;
}

/** @param {string} code */
async function unpack(code) {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  let room = 2 * MOST_BYTES;
  const limit = new TransformStream({
    transform: (chunk, stream) => ((room -= chunk.length) < 0 ? stream.error() : stream.enqueue(chunk)),
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).text();
}
