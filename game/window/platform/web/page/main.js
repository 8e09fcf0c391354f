// Starts Python and the game. The title is shown as soon as it can be, and the rest follows.

import { FIRST, LATER } from "./contents.js";
import { DownloadFailed, downloadAll, unpack, urlOf } from "./downloads.js";
import { tellSize } from "./input.js";
import { Loop, obey, tell } from "./loop.js";
import { addSheet, bounds, width } from "./pictures.js";
import createPyodideModule from "./pyodide/pyodide.asm.js";
import { loadPyodide } from "./pyodide/pyodide.js";
import { HOME, openHome } from "./saving.js";
import { services } from "./services.js";
import { keepForOffline, takeAnyNewRelease, takeTurn } from "./tabs.js";

/** @type {Loop | undefined} */
let loop;

/** @param {Map<string, Promise<Blob>>} files */
async function startPython(files) {
  const stdLibURL = URL.createObjectURL(/** @type {Blob} */ (await files.get("stdlib.pack")));
  await files.get("pyodide/pyodide.asm.wasm"); // Pyodide would not say if this failed to come
  const language = navigator.languages.join(":");
  const env = { NAVAL_BATTLE_HOME: HOME, LANGUAGE: language };
  const python = await loadPyodide({ indexURL: urlOf("pyodide/"), createPyodideModule, stdLibURL, env });
  URL.revokeObjectURL(stdLibURL);
  return python;
}

/**
 * @param {Map<string, Promise<Blob>>} files
 * @param {Promise<Python>} python
 */
function install(files, python) {
  const installing = [...files].map(async ([path, coming]) => {
    const [file, name] = [await coming, path.replace(/.*\/|\.\w+$/g, "")];
    if (path.startsWith("sprites/")) await addSheet(name, file);
    if (path.startsWith("fonts/")) document.fonts.add(await new FontFace(name, await file.arrayBuffer()).load());
    if (path.startsWith("python/")) await unpack(await python, file);
  });
  return Promise.all([python, ...installing]);
}

async function main() {
  await takeTurn(() => {
    loop?.stop();
    window.curtain.show("elsewhere", "here");
  });
  await takeAnyNewRelease();
  const first = downloadAll(FIRST);
  const starting = startPython(first);
  const [python] = await install(first, starting);
  window.python = python;
  const save = await openHome(python, tell);
  python.registerJsModule("page", {
    ...services(python, tell),
    obey,
    bounds,
    width,
    /** @type {(frame: any, chore: any) => void} */
    run: (frame, chore) => (loop = new Loop(frame, chore, save)),
  });
  tellSize(tell);
  const query = new URLSearchParams(location.search);
  python.pyimport("game.window").open_page(query.get("seed") ?? "", query.get("language") ?? "");
  window.curtain.lift();
  performance.mark("title");
  await install(downloadAll(LATER), starting);
  window.curtain.progress(1);
  if (loop) loop.whole = true;
  performance.mark("whole");
  keepForOffline();
}

main().catch((error) => {
  loop?.stop();
  window.curtain.show(error instanceof DownloadFailed ? "failed" : "broken", "again");
  throw error;
});
