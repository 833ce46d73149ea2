// Runs the Java modules, as WebAssembly, away from the page's thread. It only passes calls on.

importScripts("../engine/classes.wasm-runtime.js");

const loading = TeaVM.wasmGC.load("../engine/classes.wasm", {
  installImports({ teavm }) {
    // TeaVM holds interned strings weakly, and crashes on meeting one that was just collected.
    teavm.createStringWeakRef = (/** @type {unknown} */ text) => ({ deref: () => text });
  },
});

self.onmessage = async (/** @type {MessageEvent<{method: string, args: unknown[]}>} */ { data }) => {
  let java;
  try {
    java = (await loading).exports;
  } catch (cause) {
    postMessage({ failure: `Tactic could not start. Is the server still running? (${cause})` });
    return;
  }
  try {
    postMessage({ result: JSON.parse(java[data.method](...data.args)) });
  } catch (cause) {
    console.error(cause);
    postMessage({ failure: `The engine stopped: ${cause instanceof Error ? cause.message : cause}` });
  }
};
