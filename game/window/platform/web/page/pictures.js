// The pixels of `graphics.py`'s bitmaps, and its orders.

import { tileOf } from "./sea.js";

export const screen = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));

/** @type {Map<number, Pen>} */
const pens = new Map([[0, /** @type {Pen} */ (screen.getContext("2d", { alpha: false }))]]);
/** @type {Map<number, () => OffscreenCanvas>} */
const tiles = new Map();
/** They stay compressed until they are drawn. @type {Map<string, HTMLImageElement>} */
const sheets = new Map();
const ruler = newPen(1, 1);

/** How many channels each changes, and how. Canvas has none that leaves alpha as SDL does. */
const BLENDS = /** @type {Record<string, [number, (under: number, over: number) => number]>} */ ({
  MULTIPLY: [3, (under, over) => (under * over) / 255],
  ADD: [3, (under, over) => under + over],
  LEAST: [4, Math.min],
});

/**
 * In main memory: there are thousands, many are read back, and a GPU may drop its own.
 * @param {number} width
 * @param {number} height
 */
function newPen(width, height) {
  const canvas = new OffscreenCanvas(Math.max(1, width), Math.max(1, height));
  return /** @type {Pen} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** @param {number} id */
const penOf = (id) => /** @type {Pen} */ (pens.get(id));
/** @param {number} id */
const imageOf = (id) => tiles.get(id)?.() ?? penOf(id).canvas;
/** @param {string} name */
const sheetOf = (name) => /** @type {HTMLImageElement} */ (sheets.get(name));
/** @param {Colour} colour */
const css = ([red, green, blue, alpha]) => `rgb(${red} ${green} ${blue} / ${alpha / 255})`;

/**
 * @param {Pen} pen
 * @param {Source} source
 */
function put(pen, [id, x, y, width, height], left = 0, top = 0) {
  if (width && height) pen.drawImage(imageOf(id), x, y, width, height, left, top, width, height);
}

/**
 * The path replaces what it covers, alpha too.
 * @param {Pen} pen
 * @param {Colour} colour
 * @param {"fill" | "stroke"} how
 */
function replace(pen, colour, how) {
  pen.globalCompositeOperation = "destination-out";
  pen.fillStyle = pen.strokeStyle = "#000";
  pen[how]();
  pen.globalCompositeOperation = "lighter";
  pen.fillStyle = pen.strokeStyle = css(colour);
  pen[how]();
  pen.globalCompositeOperation = "source-over";
}

/**
 * @param {string} name
 * @param {Blob} file
 */
export async function addSheet(name, file) {
  const image = new Image();
  await new Promise((loaded, failed) => {
    Object.assign(image, { onload: loaded, onerror: failed, src: URL.createObjectURL(file) });
  });
  sheets.set(name, image);
}

/** @type {(style: string, text: string) => number} */
export function width(style, text) {
  ruler.font = style;
  return Math.ceil(ruler.measureText(text).width);
}

/** @type {(...sourceAndLeastAlpha: [...Source, number]) => Area} */
export function bounds(id, x, y, width, height, least) {
  const pixels = penOf(id).getImageData(x, y, width, height).data;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      if (pixels[4 * (row * width + col) + 3] < least) continue;
      left = Math.min(left, col);
      right = Math.max(right, col + 1);
      top = Math.min(top, row);
      bottom = row + 1;
    }
  }
  return right ? [left, top, right - left, bottom - top] : [0, 0, 0, 0];
}

export const drawing = {
  /** @type {(width: number, height: number) => void} */
  resize(width, height) {
    Object.assign(screen, { width, height });
  },

  /** @type {(id: number, width: number, height: number) => void} */
  blank(id, width, height) {
    pens.set(id, newPen(width, height));
  },

  /** @type {(id: number, side: number, sheet: string, number: number, palette: string) => void} */
  tile(id, side, sheet, number, palette) {
    tiles.set(id, () => tileOf(id, side, sheetOf(sheet), number, palette));
  },

  /** The collector cannot see what a canvas weighs, and would let them pile up. @param {number} id */
  free(id) {
    if (!tiles.delete(id)) penOf(id).canvas.width = 0;
    pens.delete(id);
  },

  /** @type {(id: number, name: string) => void} */
  load(id, name) {
    penOf(id).drawImage(sheetOf(name), 0, 0);
  },

  /** @type {(id: number, source: Source, smooth: boolean) => void} */
  scale(id, [from, x, y, width, height], smooth) {
    const pen = penOf(id);
    const { width: across, height: down } = pen.canvas;
    // Enlarged, it runs from the middle of its first pixel to that of its last, as a gradient must.
    const insetX = smooth && across > width && width > 1 ? 0.5 : 0;
    const insetY = smooth && down > height && height > 1 ? 0.5 : 0;
    pen.imageSmoothingEnabled = smooth;
    pen.imageSmoothingQuality = across < width / 2 || down < height / 2 ? "medium" : "low";
    const part = /** @type {Area} */ ([x + insetX, y + insetY, width - 2 * insetX, height - 2 * insetY]);
    pen.drawImage(imageOf(from), ...part, 0, 0, across, down);
  },

  /** @type {(id: number, source: Source) => void} */
  transpose(id, source) {
    penOf(id).setTransform(0, 1, 1, 0, 0, 0);
    put(penOf(id), source);
    penOf(id).resetTransform();
  },

  /** @type {(id: number, source: Source, angle: number, zoom: number) => void} */
  turn(id, source, angle, zoom) {
    const pen = penOf(id);
    pen.translate(pen.canvas.width / 2, pen.canvas.height / 2);
    pen.rotate(angle);
    pen.scale(zoom, zoom);
    put(pen, source, -source[3] / 2, -source[4] / 2);
    pen.resetTransform();
  },

  /** @type {(id: number, source: Source, opacity: number) => void} */
  fade(id, source, opacity) {
    penOf(id).globalAlpha = opacity;
    put(penOf(id), source);
    penOf(id).globalAlpha = 1;
  },

  /** @type {(id: number, style: string, text: string, colour: Colour, ascent: number) => void} */
  write(id, style, text, colour, ascent) {
    Object.assign(penOf(id), { font: style, fillStyle: css(colour) }).fillText(text, 0, ascent);
  },

  /** @type {(id: number, colour: Colour, area: Area) => void} */
  fill(id, colour, area) {
    if (area[2] <= 0 || area[3] <= 0) return;
    penOf(id).clearRect(...area);
    Object.assign(penOf(id), { fillStyle: css(colour) }).fillRect(...area);
  },

  /** @type {(id: number, colour: Colour, centre: [number, number], radius: number) => void} */
  circle(id, colour, [x, y], radius) {
    penOf(id).beginPath();
    penOf(id).arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
    replace(penOf(id), colour, "fill");
  },

  /** With no thickness it is filled. @type {(id: number, colour: Colour, points: number[][], thickness: number) => void} */
  path(id, colour, points, thickness) {
    const pen = Object.assign(penOf(id), { lineWidth: thickness, lineJoin: "round" });
    pen.beginPath();
    for (const [x, y] of points) pen.lineTo(x + 0.5, y + 0.5);
    replace(pen, colour, thickness ? "stroke" : "fill");
  },

  /** @type {(id: number, source: Source, at: [number, number], blend: string) => void} */
  draw(id, source, [left, top], blend) {
    const [pen, [from, x, y, width, height]] = [penOf(id), source];
    if (blend === "REPLACE") pen.clearRect(left, top, width, height);
    if (!BLENDS[blend]) return put(pen, source, left, top);
    const [channels, mix] = BLENDS[blend];
    const over = penOf(from).getImageData(x, y, width, height).data;
    const image = pen.getImageData(left, top, width, height);
    const under = image.data;
    for (let pixel = 0; pixel < under.length; pixel += 4) {
      for (let n = pixel; n < pixel + channels; n++) under[n] = mix(under[n], over[n]);
    }
    pen.putImageData(image, left, top);
  },

  /** Seven figures each: a source, and its place. @type {(id: number, within: Area, figures: number[]) => void} */
  parts(id, [left, top, across, down], figures) {
    const pen = penOf(id);
    for (let n = 0; n < figures.length; n += 7) {
      const [from, x, y, width, height, atX, atY] = figures.slice(n, n + 7);
      const [toX, toY] = [Math.max(left, atX), Math.max(top, atY)];
      const seenWidth = Math.min(left + across, atX + width) - toX;
      const seenHeight = Math.min(top + down, atY + height) - toY;
      put(pen, [from, x + toX - atX, y + toY - atY, seenWidth, seenHeight], toX, toY);
    }
  },
};
