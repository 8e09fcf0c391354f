// Reports the pointer, the keys, gamepads and the window, for `translator.py`.

import { screen } from "./screen.js";

const MOST_DENSITY = 2; // any more costs memory and time, and hardly shows
const A_NOTCH = 50; // pixels of a wheel's travel
/** In the order of a standard gamepad's buttons, and then each way of its axes. */
const PAD = [
  ...["SELECT", "BACK", "TURN", "SWITCH", "PREVIOUS", "NEXT", "", "", "BACK", "START", "", ""],
  ...["UP", "DOWN", "LEFT", "RIGHT"],
];
const STICKS = [["LEFT", "RIGHT"], ["UP", "DOWN"], ["", ""], ["PAGE_UP", "PAGE_DOWN"]];

let density = 1;
/** @type {Set<string>} */
let padHeld = new Set();

/** @param {Tell} tell */
export function tellSize(tell) {
  density = Math.min(MOST_DENSITY, devicePixelRatio);
  const { width, height } = screen.getBoundingClientRect();
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * density)));
  tell("size", across, down, density);
}

/**
 * Where an area of the screen's pixels is on the page.
 * @param {Area} area
 */
export function onPage(area) {
  const [left, top, width, height] = area.map((pixels) => `${pixels / density}px`);
  return { left, top, width, height };
}

/**
 * @param {Tell} tell
 * @param {() => void} gesture Answers at once, since only then may a page ask for a keyboard or a file.
 */
export function listen(tell, gesture) {
  /** @type {(kind: string, event: PointerEvent) => void} */
  const pointer = (kind, event) => {
    const { left, top } = screen.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((n) => Math.floor(n * density));
    if (event.isPrimary) tell(kind, x, y, event.pointerType !== "mouse");
  };
  screen.onpointermove = (event) => pointer("move", event);
  screen.onpointerdown = (event) => {
    screen.setPointerCapture(event.pointerId);
    pointer("move", event);
    if (event.button === 2 || (event.button === 0 && event.ctrlKey)) tell("action", "TURN");
    else if (event.button === 0) pointer("press", event);
  };
  screen.onpointerup = (event) => {
    if (event.button === 0) pointer("release", event);
    gesture();
  };
  screen.onpointercancel = () => tell("release", -1e6, -1e6, true);
  screen.onpointerleave = (event) => event.pointerType === "mouse" && tell("leave", false);
  // The click that follows a touch would take the focus from a text box, and the keyboard with it.
  screen.oncontextmenu = screen.onmousedown = (event) => event.preventDefault();

  let travel = 0;
  screen.onwheel = (event) => {
    if (event.ctrlKey) return;
    travel += event.deltaY * (event.deltaMode ? A_NOTCH : 1);
    if (Math.abs(travel) < A_NOTCH) return;
    tell("wheel", -Math.sign(travel));
    travel = 0;
  };

  onkeydown = (event) => {
    const typing = event.target instanceof HTMLInputElement;
    const forTheBox = typing && (event.key.length === 1 || event.key === "Backspace");
    const command = event.ctrlKey || event.metaKey;
    const browsers = (command && !/^[zy]$/i.test(event.key)) || event.altKey || /^F(5|1\d)/.test(event.key);
    if (forTheBox || browsers || event.isComposing || event.target instanceof HTMLButtonElement) return;
    if (event.keyCode === 229) return; // a phone's keyboard, which says what it typed only later
    event.preventDefault();
    tell("key", event.key, event.code, event.shiftKey, event.repeat);
    gesture();
  };

  new ResizeObserver(() => tellSize(tell)).observe(screen);
  document.onfullscreenchange = () => tell("full", Boolean(document.fullscreenElement));
}

/**
 * Gamepads send no events, and must be asked.
 * @param {Tell} tell
 */
export function pollPads(tell) {
  const held = new Set();
  for (const pad of navigator.getGamepads?.() ?? []) {
    pad?.buttons.forEach((button, index) => button.pressed && held.add(PAD[index]));
    pad?.axes.forEach((lean, index) => {
      const action = STICKS[index]?.[lean > 0 ? 1 : 0];
      // It lets go later than it takes hold, or a stick at the limit would chatter.
      if (Math.abs(lean) > (padHeld.has(action) ? 0.35 : 0.6)) held.add(action);
    });
  }
  for (const action of new Set([...held, ...padHeld])) {
    if (action && held.has(action) !== padHeld.has(action)) tell("pad", action, held.has(action));
  }
  padHeld = held;
}
