/** The smallest WebAssembly module with a GC struct type and a `try_table`, which the engine is built on. */
const PROBE = [
  ...[0x00, 0x61, 0x73, 0x6d, 0x01, 0x00, 0x00, 0x00],
  ...[0x01, 0x06, 0x02, 0x60, 0x00, 0x00, 0x5f, 0x00],
  ...[0x03, 0x02, 0x01, 0x00],
  ...[0x0a, 0x08, 0x01, 0x06, 0x00, 0x1f, 0x40, 0x00, 0x0b, 0x0b],
];

/** Ends the start with advice, in a browser that cannot run the engine. */
export function requireSupport() {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(PROBE))) {
    throw new Error(
      "This browser cannot run Tactic: it lacks WebAssembly with garbage collection and exceptions. " +
        "Use Chrome 137, Firefox 131, Safari 18.4 or later.",
    );
  }
}
