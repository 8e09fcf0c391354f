// Asks Python for each frame, and carries out its orders.

import { listen, pollPads } from "./input.js";
import { relaying } from "./relays.js";
import { askToLast } from "./saving.js";
import { draw } from "./screen.js";
import { guardBack } from "./services.js";
import { sounding, wake } from "./sound.js";

const EARLY = 3; // milliseconds by which a frame may come before it is due

/** @type {unknown[][]} */
const reports = [];
/** @type {Tell} */
export const tell = (...report) => {
  // Only the latest of a run of moves matters.
  if (report[0] === "move" && reports.at(-1)?.[0] === "move") reports.pop();
  reports.push(report);
};

const afterFrame = guardBack(tell);
let frameTime = 0;
/**
 * All but those to draw.
 * @type {Record<string, (...args: any[]) => unknown>}
 */
const orders = {
  ...sounding,
  ...relaying(tell),
  /** @type {(seconds: number, atTheStart: boolean) => void} */
  pace(seconds, atTheStart) {
    frameTime = 1000 * seconds;
    afterFrame(atTheStart);
  },
};

/**
 * @typedef {object} Game
 * @property {(seconds: number, reports: string) => string} frame Gives two lines of orders: to draw, and the rest.
 * @property {() => boolean} chore False when there are no more.
 * @property {() => Promise<void> | undefined} save
 * @property {(error: unknown) => void} giveUp
 */

export class Loop {
  /** Until the rest of the game has arrived, the title stands still, and any input waits. */
  whole = false;
  /** @type {Promise<unknown>} */
  #drawing = Promise.resolve();
  #latest = Promise.resolve();
  #game;
  #stopped = false;
  #busy = false;
  #touched = false;
  #askedToLast = false;
  #choresLeft = true;
  #last = performance.now();

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    listen(tell, () => this.#gesture());
    document.onvisibilitychange = () => {
      tell("window", document.hidden ? "MINIMISED" : "RESTORED");
      this.#latest.then(() => this.#step(performance.now())); // a hidden tab gets no frames
    };
    this.#step(this.#last);
    /** Resolves once the first frame is on the screen. */
    this.first = this.#latest.then(() => this.#drawing);
    requestAnimationFrame((now) => this.#turn(now));
  }

  stop() {
    this.#stopped = true;
    sounding.hush(true);
  }

  #gesture() {
    if (this.#stopped) return;
    wake();
    this.#touched = true;
    this.#step(performance.now());
  }

  /** @param {number} now */
  #turn(now) {
    if (this.#stopped) return;
    requestAnimationFrame((later) => this.#turn(later));
    pollPads(tell);
    if (reports.length || now - this.#last >= frameTime - EARLY) this.#step(now);
  }

  /** @param {number} now */
  #step(now) {
    if (!(this.#stopped || this.#busy)) this.#latest = this.#frame(now).catch(this.#game.giveUp);
  }

  /** @param {number} now */
  async #frame(now) {
    this.#busy = true;
    const seconds = this.whole ? Math.max(0, now - this.#last) / 1000 : 0;
    const due = this.whole ? reports.splice(0) : sizes();
    this.#last = Math.max(now, this.#last);
    if (this.whole && this.#choresLeft && !due.length) this.#choresLeft = this.#game.chore();
    const batch = this.#game.frame(seconds, JSON.stringify(due));
    // Nothing is shown, and nothing more happens, until any move is safe.
    const saving = this.#game.save();
    if (saving) await saving;
    if (saving && this.#touched && !this.#askedToLast) {
      this.#askedToLast = true;
      askToLast(tell);
    }
    const [pictures, others] = batch.split("\n");
    for (const [name, ...args] of JSON.parse(others)) orders[name](...args);
    // The next frame is made while this one is drawn, but no more than that.
    const before = this.#drawing;
    this.#drawing = pictures === "[]" ? before : draw(pictures);
    await before;
    this.#busy = false;
  }
}

/** Takes them out of the reports, and leaves the rest. */
function sizes() {
  const all = reports.splice(0);
  reports.push(...all.filter(([kind]) => kind !== "size"));
  return all.filter(([kind]) => kind === "size");
}
