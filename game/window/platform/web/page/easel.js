// A worker that carries out the orders to draw, while Python gets on with the next frame.

import { drawing, drawOn } from "./pictures.js";
import { decodeEarly, files } from "./sheets.js";

const worker = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const orders = /** @type {Record<string, (...args: any[]) => Promise<void> | void>} */ (drawing);

/**
 * @param {{screen?: OffscreenCanvas, font?: string, path?: string, early?: boolean, file: ArrayBuffer,
 *   batch?: string}} message
 */
async function take({ screen, font, path, early, file, batch }) {
  if (screen) drawOn(screen);
  if (font) worker.fonts.add(await new FontFace(font, file).load());
  if (path && early) decodeEarly(path, file);
  else if (path) files.set(path, file);
  if (batch === undefined) return;
  for (const [name, ...args] of JSON.parse(batch)) {
    // A picture may have to be decoded before the next order can use it.
    const decoding = orders[name](...args);
    if (decoding) await decoding;
  }
  worker.postMessage({});
}

let done = Promise.resolve();
worker.addEventListener("message", ({ data }) => {
  done = done.then(() => take(data)).catch((error) => worker.postMessage({ error }));
});
