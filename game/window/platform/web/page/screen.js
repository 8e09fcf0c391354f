// The page's side of drawing. `easel.js` has the pixels.

import { DownloadFailed, urlOf } from "./downloads.js";

export const screen = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));

const easel = new Worker(urlOf("easel.js"), { type: "module" });
const surface = screen.transferControlToOffscreen();
easel.postMessage({ screen: surface }, [surface]);
const ruler = /** @type {Pen} */ (new OffscreenCanvas(1, 1).getContext("2d"));

/**
 * For each batch that is still to be drawn.
 * @type {{done: () => void, failed: (error: Error) => void}[]}
 */
const waiting = [];
const unloaded = new Promise((_, failed) => (easel.onerror = () => failed(new DownloadFailed("easel.js"))));
easel.addEventListener("message", ({ data: { error } }) => {
  const batch = waiting.shift();
  if (!error) batch?.done();
  else batch?.failed(error.cause ? new DownloadFailed(error.message) : error);
});

/** @param {string} batch */
export function draw(batch) {
  easel.postMessage({ batch });
  return new Promise((done, failed) => waiting.push({ done: () => done(null), failed }));
}

/**
 * The first batch, which also shows whether the worker could be fetched.
 * @param {Promise<unknown>} drawn
 */
export const atLast = (drawn) => Promise.race([drawn, unloaded]);

/** @type {(path: string, file: ArrayBuffer, early: boolean) => void} */
export function addSheet(path, file, early) {
  easel.postMessage({ path, file, early }, [file]);
}

/**
 * It is measured here, and drawn there.
 * @type {(font: string, file: ArrayBuffer) => Promise<void>}
 */
export async function addFont(font, file) {
  easel.postMessage({ font, file });
  document.fonts.add(await new FontFace(font, file).load());
}

/** @type {(style: string, text: string) => number} */
export function width(style, text) {
  ruler.font = style;
  return Math.ceil(ruler.measureText(text).width);
}
