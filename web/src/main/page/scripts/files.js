/** @import { ProgramFile, Shape, Text } from "./protocol.js" */
import { find, onClick } from "./dom.js";
import { Engine } from "./engine.js";
import { arrange, mainOf, readBoard, readFiles } from "./program.js";
import { parse } from "./storage.js";

export const MOST_BYTES = 2 << 20;
const MOST_ZIP_BYTES = 50 << 20;
const MOST_FILES = 50;

/** What is taken from a folder or a zip: Prolog files, but no hidden ones. Java reads this too. */
const PROLOG = "(?!(?:.*/)?(?:\\.|__MACOSX/)).*\\.(?:pl|pro|prolog|plt)";

/** Opens the comment of a zip that was saved here. The rest of it gives the roles and the board. */
const SAVED_HERE = "Tactic workbench 1: ";

/** @typedef {{path: string, file: File}} Upload */
/** @typedef {{files: ProgramFile[], board: Shape | null}} Opened */

const engine = new Engine();

/**
 * Saves a program: its one file, or a zip of them all.
 * @param {ProgramFile[]} files
 * @param {Shape} board
 */
export async function download(files, board) {
  const roles = files.map(({ name, role }) => [name, role]);
  const comment = SAVED_HERE + encodeURIComponent(JSON.stringify({ roles, board }));
  const { name, text } = mainOf(files);
  const zip = files.length > 1 ? atob((await engine.call("zip", files, comment)).base64) : null;
  const content = zip === null ? text : Uint8Array.from(zip, (character) => character.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = zip === null ? name : `${name.replace(/^.*\/|\.[^.]*$/g, "")}.zip`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Lets files or a zip be opened, and those or a folder be dropped anywhere on the page.
 * @param {(opened: Opened) => unknown} onRead
 */
export function acceptFiles(onRead) {
  const input = find("#file", HTMLInputElement);
  onClick("#open", () => input.click());
  input.addEventListener("change", async () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) {
      onRead(await read(files.map((file) => ({ path: file.name, file }))));
    }
  });

  /** @param {DragEvent} event */
  async function onDrag(event) {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle("dropping", event.type === "dragover");
      if (event.type === "drop") {
        onRead(await read((await Promise.all([...event.dataTransfer.items].map(dropped))).flat()));
      }
    }
  }
  // Capturing comes before the editor, which would take the drop as text to insert.
  addEventListener("dragover", onDrag, true);
  addEventListener("dragleave", onDrag, true);
  addEventListener("drop", onDrag, true);
}

/**
 * @param {DataTransferItem} item
 * @returns {Promise<Upload[]>}
 */
async function dropped(item) {
  const entry = item.webkitGetAsEntry();
  const file = item.getAsFile();
  return entry?.isDirectory ? walk(entry) : file ? [{ path: file.name, file }] : [];
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Upload[]>}
 */
async function walk(entry) {
  const path = entry.fullPath.slice(1);
  if (!entry.isDirectory) {
    const open = () =>
      new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return new RegExp(`^${PROLOG}$`, "i").test(path) ? [{ path, file: await open() }] : [];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const uploads = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) {
      return uploads;
    }
    uploads.push(...(await Promise.all(batch.filter(({ name }) => !name.startsWith(".")).map(walk))).flat());
  }
}

/**
 * The program in a zip that `download` wrote, unless its files have been added to or taken from since.
 * @param {Upload} upload
 * @returns {Promise<Opened | null>}
 */
async function readSaved({ file }) {
  const tail = await file.slice(-(1 << 16)).text();
  const comment = tail.includes(SAVED_HERE) ? tail.slice(tail.lastIndexOf(SAVED_HERE) + SAVED_HERE.length) : "";
  const { roles, board } = parse(new URLSearchParams(`saved=${comment}`).get("saved")) ?? {};
  if (!Array.isArray(roles) || roles.length > MOST_FILES || file.size > MOST_ZIP_BYTES) {
    return null;
  }
  const { files: texts = [] } = await engine.call("unzip", new Int8Array(await file.arrayBuffer()), ".*", MOST_BYTES);
  const files = readFiles(texts.map((text) => ({ ...text, role: roles.find((pair) => pair?.[0] === text.name)?.[1] })));
  return files && { files, board: readBoard(board) };
}

/**
 * @param {Upload[]} uploads
 * @returns {Promise<Opened>}
 */
async function read(uploads) {
  const saved = uploads.length === 1 && /\.zip$/i.test(uploads[0].path) ? await readSaved(uploads[0]) : null;
  if (saved) {
    return saved;
  }
  const texts = (await Promise.all(uploads.map(decode))).flat();
  if (texts.length === 0) {
    throw new Error("There is no Prolog file (.pl, .pro or .prolog) in that folder.");
  }
  if (texts.length > MOST_FILES || texts.reduce((sum, { text }) => sum + text.length, 0) > MOST_BYTES) {
    throw new Error(`That is too much for the editor, which takes ${MOST_FILES} files and 2 MB.`);
  }
  // Folders that hold all of the files say nothing.
  let files = texts;
  const top = (/** @type {Text} */ file) => file.name.slice(0, file.name.indexOf("/") + 1);
  while (top(files[0]) !== "" && new Set(files.map(top)).size === 1) {
    files = files.map((file) => ({ ...file, name: file.name.slice(top(file).length) }));
  }
  const twice = files.find((file, index) => files.findIndex(({ name }) => name === file.name) !== index);
  if (twice) {
    throw new Error(`Two of the files are named ${twice.name}.`);
  }
  return { files: arrange(files), board: null };
}

/**
 * @param {Upload} upload
 * @returns {Promise<Text[]>}
 */
async function decode({ path, file }) {
  const zipped = /\.zip$/i.test(path);
  if (file.size > (zipped ? MOST_ZIP_BYTES : MOST_BYTES)) {
    throw new Error(`${path} is too large for the editor, which takes up to 2 MB.`);
  }
  const bytes = new Int8Array(await file.arrayBuffer());
  if (zipped) {
    const { files = [], refusal } = await engine.call("unzip", bytes, PROLOG, MOST_BYTES);
    if (files.length === 0) {
      throw new Error(`${path} ${refusal ?? "holds no Prolog file (.pl, .pro or .prolog)"}.`);
    }
    return files;
  }
  const decoded = await engine.call("decode", path, bytes);
  if (decoded.text.includes("\0") || decoded.text.startsWith("%PDF-")) {
    throw new Error(`${path} is not a text file.`);
  }
  return [decoded];
}
