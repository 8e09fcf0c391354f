// The sea's tiles. All sixty would take 100 MB on a phone, so each is coloured as it is needed.

import { decoded } from "./sheets.js";

const KEPT = 4;
const SQUARES_A_FILE = 10;
/**
 * Oldest first.
 * @type {Map<number, OffscreenCanvas>}
 */
const recent = new Map();
/**
 * A byte for each pixel of each square.
 * @type {Uint8Array[]}
 */
const levels = [];
/** @type {ImageData | undefined} */
let image;
const small = /** @type {Pen} */ (new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));

/**
 * Nothing, if that square is known already.
 * @param {number} number
 */
export function learnWaves(number) {
  return levels[number] ? undefined : learn(Math.floor(number / SQUARES_A_FILE));
}

/** @param {number} part */
async function learn(part) {
  const sheet = await decoded(`sea-${part}`);
  const side = sheet.width;
  Object.assign(small.canvas, { width: side, height: side });
  for (let square = 0; square < SQUARES_A_FILE; square++) {
    small.drawImage(sheet, 0, -side * square);
    const pixels = small.getImageData(0, 0, side, side).data;
    const waves = (levels[part * SQUARES_A_FILE + square] = new Uint8Array(side * side));
    for (let n = 0; n < waves.length; n++) waves[n] = pixels[4 * n];
  }
  sheet.close();
}

/** @param {string} palette In hexadecimal, with six figures for each level. */
function coloursOf(palette) {
  const bytes = new Uint8Array(4 * 256).fill(255);
  for (let n = 0; n < palette.length / 2; n++) {
    bytes[n + Math.floor(n / 3)] = parseInt(palette.slice(2 * n, 2 * n + 2), 16);
  }
  return new Uint32Array(bytes.buffer);
}

/** @type {(id: number, side: number, number: number, palette: string) => OffscreenCanvas} */
export function tileOf(id, side, number, palette) {
  const kept = recent.get(id);
  if (kept) return kept;
  const [waves, colours] = [levels[number], coloursOf(palette)];
  image ??= small.createImageData(small.canvas.width, small.canvas.height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let n = 0; n < pixels.length; n++) pixels[n] = colours[waves[n]];
  small.putImageData(image, 0, 0);
  const [oldest, used] = recent.size < KEPT ? [0, new OffscreenCanvas(side, side)] : [...recent][0];
  recent.delete(oldest);
  if (used.width !== side) Object.assign(used, { width: side, height: side });
  used.getContext("2d", { alpha: false, willReadFrequently: true })?.drawImage(small.canvas, 0, 0, side, side);
  recent.set(id, used);
  return used;
}
