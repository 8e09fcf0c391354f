// The sprite sheets. Each stays compressed, and is decoded only for as long as it is being cut up.

import { download } from "./downloads.js";

/** @type {Map<string, ArrayBuffer>} */
export const files = new Map();

/** @type {Map<string, Promise<ImageBitmap>>} */
const early = new Map();

/** @param {ArrayBuffer} file */
const decode = (file) => createImageBitmap(new Blob([file]), { colorSpaceConversion: "none" });

/**
 * For the first picture. By then the browser's threads are all taken up with compiling Python.
 * @type {(path: string, file: ArrayBuffer) => void}
 */
export function decodeEarly(path, file) {
  files.set(path, file);
  early.set(path, decode(file));
}

/**
 * Close it after use.
 * @param {string} name
 */
export async function decoded(name) {
  const path = `sprites/${name}.webp`;
  const ready = early.get(path);
  early.delete(path);
  return ready ?? decode(files.get(path) ?? (await download(path)));
}
