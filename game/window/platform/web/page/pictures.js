// The pixels of `graphics.py`'s bitmaps, and its orders.

import { learnWaves, tileOf } from "./sea.js";
import { decoded } from "./sheets.js";

/** @type {Map<number, Pen>} */
const pens = new Map();
/** @type {Map<number, () => OffscreenCanvas>} */
const tiles = new Map();

/**
 * Canvas has no blend that leaves alpha as SDL does.
 * @type {Record<string, (under: Uint8ClampedArray, over: Uint8ClampedArray) => void>}
 */
const BLENDS = {
  MULTIPLY(under, over) {
    for (let n = 0; n < under.length; n++) if (n % 4 < 3) under[n] = (under[n] * over[n] + 255) >> 8;
  },
  ADD(under, over) {
    for (let n = 0; n < under.length; n++) if (n % 4 < 3) under[n] += over[n];
  },
  LEAST(under, over) {
    for (let n = 0; n < under.length; n++) if (over[n] < under[n]) under[n] = over[n];
  },
};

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
 * It is bitmap 0.
 * @param {OffscreenCanvas} screen
 */
export function drawOn(screen) {
  pens.set(0, /** @type {Pen} */ (screen.getContext("2d", { alpha: false, willReadFrequently: true })));
}

export const drawing = {
  /** @type {(width: number, height: number) => void} */
  resize(width, height) {
    Object.assign(penOf(0).canvas, { width, height });
  },

  /** @type {(id: number, width: number, height: number) => void} */
  blank(id, width, height) {
    pens.set(id, newPen(width, height));
  },

  /** @type {(id: number, side: number, number: number, palette: string) => Promise<void> | undefined} */
  tile(id, side, number, palette) {
    tiles.set(id, () => tileOf(id, side, number, palette));
    return learnWaves(number);
  },

  /**
   * The collector cannot see what a canvas weighs, and would let them pile up.
   * @param {number} id
   */
  free(id) {
    if (!tiles.delete(id)) penOf(id).canvas.width = 0;
    pens.delete(id);
  },

  /** @type {(id: number, name: string) => Promise<void>} */
  async load(id, name) {
    const sheet = await decoded(name);
    penOf(id).drawImage(sheet, 0, 0);
    sheet.close();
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

  /**
   * With no thickness it is filled.
   * @type {(id: number, colour: Colour, points: number[][], thickness: number) => void}
   */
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
    if (!BLENDS[blend]) return void put(pen, source, left, top);
    const image = pen.getImageData(left, top, width, height);
    BLENDS[blend](image.data, penOf(from).getImageData(x, y, width, height).data);
    pen.putImageData(image, left, top);
  },

  /**
   * Seven figures each: a source, and its place.
   * @type {(id: number, within: Area, figures: number[]) => void}
   */
  parts(id, [left, top, across, down], figures) {
    const pen = penOf(id);
    for (let n = 0; n < figures.length; n += 7) {
      const atX = figures[n + 5];
      const atY = figures[n + 6];
      const x = Math.max(left, atX);
      const y = Math.max(top, atY);
      const width = Math.min(left + across, atX + figures[n + 3]) - x;
      const height = Math.min(top + down, atY + figures[n + 4]) - y;
      const fromX = figures[n + 1] + x - atX;
      const fromY = figures[n + 2] + y - atY;
      pen.drawImage(imageOf(figures[n]), fromX, fromY, width, height, x, y, width, height);
    }
  },
};
