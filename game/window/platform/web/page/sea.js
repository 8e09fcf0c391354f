// The sea's tiles. All sixty would take 100 MB on a phone, so each is coloured as it is needed.

const KEPT = 6;
/** Oldest first. @type {Map<number, OffscreenCanvas>} */
const recent = new Map();
/** A byte for each pixel of each square. @type {Uint8Array[]} */
const levels = [];
const small = /** @type {Pen} */ (new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));

/**
 * The sheet has its squares in rows of ten, since a picture cannot be as tall as sixty.
 * @param {HTMLImageElement} sheet
 * @param {number} number
 */
function levelsOf(sheet, number) {
  if (!levels[number]) {
    const side = sheet.width / 10;
    Object.assign(small.canvas, { width: side, height: side });
    small.drawImage(sheet, -side * (number % 10), -side * Math.floor(number / 10));
    const pixels = small.getImageData(0, 0, side, side).data;
    levels[number] = new Uint8Array(side * side);
    for (let n = 0; n < side * side; n++) levels[number][n] = pixels[4 * n];
  }
  return levels[number];
}

/** @param {string} palette In hexadecimal, with six figures for each level. */
function coloursOf(palette) {
  const bytes = new Uint8Array(4 * 256).fill(255);
  for (let n = 0; n < palette.length / 2; n++) {
    bytes[n + Math.floor(n / 3)] = parseInt(palette.slice(2 * n, 2 * n + 2), 16);
  }
  return new Uint32Array(bytes.buffer);
}

/** @type {(id: number, side: number, sheet: HTMLImageElement, number: number, palette: string) => OffscreenCanvas} */
export function tileOf(id, side, sheet, number, palette) {
  const kept = recent.get(id);
  if (kept) return kept;
  const [waves, colours] = [levelsOf(sheet, number), coloursOf(palette)];
  const image = small.createImageData(small.canvas.width, small.canvas.height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let n = 0; n < pixels.length; n++) pixels[n] = colours[waves[n]];
  small.putImageData(image, 0, 0);
  const tile = new OffscreenCanvas(side, side);
  tile.getContext("2d", { alpha: false, willReadFrequently: true })?.drawImage(small.canvas, 0, 0, side, side);
  recent.set(id, tile);
  for (const [oldest, canvas] of recent) {
    if (recent.size <= KEPT) break;
    canvas.width = 0;
    recent.delete(oldest);
  }
  return tile;
}
