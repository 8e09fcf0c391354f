// Starts Python and the game. The title is shown as soon as it can be, and the rest follows.

import { FIRST, FLEET, LATER, RUNTIME } from "./contents.js";
import { AT_HAND, DownloadFailed, download, downloadAll, unpack, urlOf } from "./downloads.js";
import { tellSize } from "./input.js";
import { Loop, tell } from "./loop.js";
import createModule from "./pyodide/pyodide.asm.js";
import { loadPyodide } from "./pyodide/pyodide.js";
import { sealing } from "./relays.js";
import { HOME, openHome } from "./saving.js";
import { addFont, addSheet, atLast, width } from "./screen.js";
import { followLinks, services } from "./services.js";
import { blankHeader, restore } from "./snapshot.js";
import { takeTurn } from "./tabs.js";

/** @type {Loop | undefined} */
let loop;
const query = new URLSearchParams(location.search);

/**
 * A later visit starts from a snapshot of Python's memory, which is too large for a first to wait for.
 * @param {Map<string, Promise<ArrayBuffer>>} runtime Pyodide would not say if these failed to come.
 */
async function startPython(runtime) {
  let snapshot = AT_HAND ? download("snapshot.pack") : undefined;
  const header = snapshot && blankHeader();
  const [stdlib] = await Promise.all([runtime.get("stdlib.pack"), ...runtime.values()]);
  const stdLibURL = stdlib ? URL.createObjectURL(new Blob([stdlib])) : urlOf("stdlib.pack");
  const python = await loadPyodide({
    indexURL: urlOf("pyodide/"),
    stdLibURL,
    _loadSnapshot: header,
    async createPyodideModule(settings) {
      const module = await createModule(settings);
      if (header && snapshot) restore(module, header, await snapshot);
      return module;
    },
  });
  URL.revokeObjectURL(stdLibURL);
  snapshot = undefined;
  const environment = {
    NAVAL_BATTLE_HOME: HOME,
    NAVAL_BATTLE_SERVER: query.getAll("server").join(" "),
    NAVAL_BATTLE_SITE: location.origin + location.pathname,
    LANGUAGE: navigator.languages.join(":"),
  };
  python.pyimport("os").environ.update(python.toPy(environment));
  return python;
}

/**
 * @param {Map<string, Promise<ArrayBuffer>>} files
 * @param {Promise<Python>} python
 */
function install(files, python) {
  const installing = [...files].map(async ([path, coming]) => {
    const [file, name] = [await coming, path.replace(/.*\/|\.\w+$/g, "")];
    if (path.startsWith("fonts/")) await addFont(name, file);
    if (path.startsWith("sprites/")) addSheet(path, file, !loop);
    if (["first", "code", "later"].includes(name)) unpack(await python, file);
  });
  return Promise.all(installing);
}

async function installTheFirst() {
  const files = downloadAll(AT_HAND ? { ...FIRST, ...FLEET } : { ...RUNTIME, ...FIRST });
  const python = startPython(new Map([...files].filter(([name]) => name in RUNTIME)));
  await Promise.all([python, install(files, python)]);
  return python;
}

/** What follows would hold up the frame that lifts the curtain. A hidden tab has no such frame. */
const shown = () => document.hidden || new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

async function main() {
  let ours = true;
  await takeTurn(() => {
    ours = false;
    loop?.stop();
  });
  const python = (window.python = await installTheFirst());
  const save = await openHome(python, tell);
  python.registerJsModule("page", {
    ...services(python, tell),
    ...sealing,
    width,
    /** @type {(frame: any, chore: any) => void} */
    run(frame, chore) {
      loop = new Loop({ frame, chore, save, giveUp });
    },
  });
  if (!ours) return; // another tab took over while this one was loading
  tellSize(tell);
  followLinks(tell);
  python.pyimport("game.window").open_page(query.get("seed") ?? "", query.get("language") ?? "");
  await atLast(/** @type {Loop} */ (loop).first);
  if (ours) window.curtain.lift();
  performance.mark("title");
  await shown();
  await install(downloadAll(AT_HAND ? { "later.pack": 1 } : LATER), Promise.resolve(python));
  window.curtain.progress(1);
  if (loop) loop.whole = true;
  performance.mark("whole");
  // This also looks for a new release. Without it, the game only cannot be played offline.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

/**
 * Python deals with its own errors. One that gets this far has left nothing to go on with.
 * @param {unknown} error
 */
function giveUp(error) {
  loop?.stop();
  window.curtain.show(error instanceof DownloadFailed ? "failed" : "broken", "again");
  throw error;
}

main().catch(giveUp);
