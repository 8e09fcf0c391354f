// The sprite sheets. Each stays compressed, and is decoded only for as long as it is being cut up.

import { download } from "./downloads.js";

/** @type {Map<string, ArrayBuffer>} */
export const files = new Map();

/**
 * Close it after use.
 * @param {string} name
 */
export async function decoded(name) {
  const path = `sprites/${name}.webp`;
  const file = files.get(path) ?? (await download(path));
  return createImageBitmap(new Blob([file]), { colorSpaceConversion: "none" });
}
