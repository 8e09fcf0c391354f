// The device's own keyboard, clipboard, share sheet, files and Back button.

import { onPage } from "./input.js";

const typing = /** @type {HTMLInputElement} */ (document.getElementById("typing"));
const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));
const LARGEST_FILE = 256 * 2 ** 20;

const hasTouch = () => matchMedia("(pointer: coarse)").matches;
const ignore = () => {};

/**
 * What Python can call.
 * @param {Python} python
 * @param {Tell} tell
 */
export function services(python, tell) {
  // A phone's keyboard may rewrite a whole word, so it is the difference that is reported.
  let known = "";
  typing.oninput = () => {
    const [before, after] = [[...known], [...typing.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    before.slice(same).forEach(() => tell("action", "BACKSPACE"));
    tell("typed", after.slice(same).join(""));
    known = typing.value;
  };

  let brought = "";
  /** @param {File | undefined} file */
  async function bring(file) {
    if (!file) return;
    // Enough of a larger one for the game to refuse it.
    const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
    if (brought) python.FS.unlink(brought);
    python.FS.writeFile((brought = `/tmp/${file.name}`), bytes);
    tell("drop", brought);
  }
  picker.onchange = () => bring(picker.files?.[0]).finally(() => (picker.value = ""));
  ondragover = (event) => event.preventDefault();
  ondrop = (event) => {
    event.preventDefault();
    bring(event.dataTransfer?.files[0]);
  };

  document.onpaste = (event) => {
    if (event.target !== typing) tell("pasted", event.clipboardData?.getData("text") ?? "");
  };

  return {
    hasTouch,
    askForAFile: () => picker.click(),

    /** @param {string} field JSON: its area and its text, or null. */
    acceptText(field) {
      const [area, text] = JSON.parse(field) ?? [];
      typing.hidden = !area;
      if (!area) return typing.blur();
      Object.assign(typing.style, onPage(area));
      if (typing.value !== (known = text)) typing.value = text;
      typing.focus();
    },

    /** @param {string} text */
    copy(text) {
      const byHand = () => void prompt("", text);
      navigator.clipboard ? navigator.clipboard.writeText(text).catch(byHand) : byHand();
      return true;
    },

    /** If the clipboard may not be read, the browser's own box can be pasted into. */
    async paste() {
      const text = await navigator.clipboard?.readText?.().catch(ignore);
      const given = text ?? prompt();
      if (given !== null) tell("pasted", given);
    },

    /** @param {string} text */
    share: (text) => hasTouch() && Boolean(navigator.share?.({ text }).catch(ignore)),

    /** @param {string} path */
    handOver(path) {
      const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (python.FS.readFile(path));
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    /** @param {boolean} on */
    fillScreen(on) {
      const asked = on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
      (asked ?? Promise.reject()).catch(() => tell("full", false));
    },
  };
}

/**
 * An invitation or a turn. It is taken out of the address, so that it is neither read twice nor passed on.
 * @param {Tell} tell
 */
export function followLinks(tell) {
  const follow = () => {
    if (!/^#(join|turn)=/.test(location.hash)) return;
    tell("pasted", location.hash);
    history.replaceState(history.state, "", location.pathname + location.search);
  };
  onhashchange = follow;
  follow();
}

/**
 * Back acts as Esc, except at the title, where it leaves as usual.
 * @param {Tell} tell
 * @returns {(atTheStart: boolean) => void} To be called after each frame.
 */
export function guardBack(tell) {
  let unwinding = false;
  onpopstate = () => {
    if (!unwinding && !history.state && !location.hash) tell("action", "BACK");
    unwinding = false;
  };
  return (atTheStart) => {
    if (unwinding || Boolean(history.state) !== atTheStart) return;
    unwinding = atTheStart;
    if (atTheStart) history.back();
    else history.pushState("in the game", "");
  };
}
