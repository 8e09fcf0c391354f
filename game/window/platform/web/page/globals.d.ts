interface Window {
  /** Each message and deed is a key of `words.py`. With no action, the button reloads the page. */
  curtain: {
    show(message: string, deed?: string, action?: () => void): void;
    lift(): void;
    progress(share: number): void;
  };
  /** For the console, and for tests. */
  python: Python;
}

type Python = import("pyodide").PyodideAPI;
/** What `translator.py` reads. */
type Tell = (...report: (string | number | boolean)[]) => void;
/** A bitmap's id, and a part of it: left, top, width and height. */
type Source = [number, number, number, number, number];
type Area = [number, number, number, number];
type Colour = [number, number, number, number];
type Pen = OffscreenCanvasRenderingContext2D;

declare module "*/contents.js" {
  /** Each file's size in bytes: Pyodide's own, those that the title needs, and the rest but sounds. */
  export const RUNTIME: Record<string, number>, FIRST: typeof RUNTIME, LATER: typeof RUNTIME;
  /** Those of the rest that a title with room for ships shows. */
  export const FLEET: typeof RUNTIME;
}

declare module "*/pyodide/pyodide.js" {
  export { loadPyodide } from "pyodide";
}

declare module "*/pyodide/pyodide.asm.js" {
  const create: any;
  export default create;
}

declare module "*/nostr-tools.js" {
  export * from "bundled-nostr-tools";
}
