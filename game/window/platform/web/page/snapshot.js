// A snapshot of Python's memory, without its blank pages. They are a third of it, and cost nothing until written.

const PAGE = 4096;
/** For Pyodide's header, and a byte for each page that says whether it follows. */
const PREFACE = 2 ** 16;
const MAP = PREFACE / 2;
const [BLANK, FOLLOWS] = [1, 2];

/** @param {Uint8Array} whole As Pyodide makes it. */
export function thinned(whole) {
  const start = new Uint32Array(whole.buffer, whole.byteOffset, 2)[1];
  const preface = new Uint8Array(PREFACE);
  preface.subarray(0, MAP).set(whole.subarray(0, start));
  const pages = [];
  for (let at = start; at < whole.length; at += PAGE) pages.push(whole.subarray(at, at + PAGE));
  const marks = pages.map((page) => (page.some(Boolean) ? FOLLOWS : BLANK));
  preface.set(marks, MAP);
  return [preface, ...pages.filter((_, number) => marks[number] === FOLLOWS)];
}

/**
 * Pyodide would wait for a whole snapshot before compiling itself, make no room for it, and keep it for good.
 * So it is given only this, which `restore` fills in.
 */
export const blankHeader = () => new Uint8Array(MAP);

/** @type {(module: any, header: Uint8Array, snapshot: ArrayBuffer) => void} */
export function restore(module, header, snapshot) {
  const bytes = new Uint8Array(snapshot);
  const marks = bytes.subarray(MAP, PREFACE).filter(Boolean);
  header.set(bytes.subarray(0, MAP));
  module.growMemory(marks.length * PAGE);
  const [heap, words] = [module.HEAP8, module.HEAP32];
  heap.set = () => {
    delete heap.set;
    let from = PREFACE;
    marks.forEach((mark, page) => {
      if (mark === FOLLOWS) return module.HEAPU8.set(bytes.subarray(from, (from += PAGE)), page * PAGE);
      for (let n = (page * PAGE) / 4; n < ((page + 1) * PAGE) / 4; n++) if (words[n]) words[n] = 0;
    });
  };
}
