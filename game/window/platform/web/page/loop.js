// Asks Python for each frame, and carries out its orders.

import { listen, pollPads } from "./input.js";
import { drawing } from "./pictures.js";
import { askToLast } from "./saving.js";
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
/** @type {Record<string, (...args: any[]) => unknown>} */
const orders = {
  ...drawing,
  ...sounding,
  /** @type {(seconds: number, atTheStart: boolean) => void} */
  pace(seconds, atTheStart) {
    frameTime = 1000 * seconds;
    afterFrame(atTheStart);
  },
};

/** @param {string} batch */
export function obey(batch) {
  for (const [name, ...args] of JSON.parse(batch)) orders[name](...args);
}

export class Loop {
  /** Until the rest of the game has arrived, the title only waits, and so does any input. */
  whole = false;
  #stopped = false;
  #saving = false;
  #touched = false;
  #choresLeft = true;
  #last = performance.now();
  #frame;
  #chore;
  #save;

  /**
   * @param {(seconds: number, reports: string) => string} frame
   * @param {() => boolean} chore
   * @param {() => Promise<void> | undefined} save
   */
  constructor(frame, chore, save) {
    [this.#frame, this.#chore, this.#save] = [frame, chore, save];
    listen(tell, () => this.#gesture());
    document.onvisibilitychange = () => {
      tell("window", document.hidden ? "MINIMISED" : "RESTORED");
      this.#step(performance.now()); // a hidden tab gets no frames
    };
    this.#step(this.#last);
    requestAnimationFrame((now) => this.#turn(now));
  }

  stop() {
    this.#stopped = true;
    sounding.hush(true);
  }

  #gesture() {
    if (this.#stopped) return;
    wake();
    if (!this.#touched) askToLast(tell);
    this.#touched = true;
    this.#step(performance.now());
  }

  /** @param {number} now */
  #turn(now) {
    if (this.#stopped) return;
    requestAnimationFrame((later) => this.#turn(later));
    pollPads(tell);
    if (reports.length || now - this.#last >= frameTime - EARLY) this.#step(now);
    if (this.whole && this.#choresLeft && !this.#saving) this.#guarded(() => (this.#choresLeft = this.#chore()));
  }

  /** @param {number} now */
  #step(now) {
    if (this.#stopped || this.#saving) return;
    this.#guarded(() => {
      const seconds = this.whole ? Math.max(0, now - this.#last) / 1000 : 0;
      const sizes = reports.filter((report) => report[0] === "size");
      const due = this.whole ? reports.splice(0) : sizes;
      if (!this.whole) reports.splice(0, Infinity, ...reports.filter((each) => !sizes.includes(each)));
      this.#last = Math.max(now, this.#last);
      const batch = this.#frame(seconds, JSON.stringify(due));
      const saved = this.#save();
      if (!saved) return obey(batch);
      // Nothing is shown, and nothing more happens, until the move is safe.
      this.#saving = true;
      saved.then(() => {
        this.#saving = false;
        this.#guarded(() => obey(batch));
      });
    });
  }

  /** Python deals with its own errors. One that gets this far has left nothing to go on with. @param {() => unknown} action */
  #guarded(action) {
    try {
      action();
    } catch (error) {
      this.stop();
      window.curtain.show("broken", "again");
      throw error;
    }
  }
}
