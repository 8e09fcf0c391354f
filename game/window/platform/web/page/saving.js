// The data folder lives in memory, and is copied to the browser's storage whenever it changes.

export const HOME = "/home/naval-battle";
const RETRIES = 2;

/** @type {(python: Python, inward: boolean) => Promise<void>} */
function sync(python, inward) {
  return new Promise((done, failed) => {
    python.FS.syncfs(inward, (/** @type {unknown} */ error) => (error ? failed(error) : done()));
  });
}

/** @param {any} error It may be an event that carries one. */
const causeOf = (error) => String((error.target?.error ?? error).name ?? error);

/**
 * @param {Python} python
 * @param {Tell} tell
 * @returns {Promise<() => Promise<void> | undefined>} Saves, if anything has changed. It never fails.
 */
export async function openHome(python, tell) {
  const { FS } = python;
  FS.mkdirTree(HOME);
  FS.mount(/** @type {any} */ (FS).filesystems.IDBFS, {}, HOME);
  try {
    await sync(python, true);
  } catch (error) {
    tell("unsaved", causeOf(error));
    return () => undefined; // or what could not be read would be replaced by an empty folder
  }

  const home = /** @type {{contents: {name: string, mtime: number}[]}} */ (FS.lookupPath(HOME, {}).node);
  function state() {
    return Object.values(home.contents).map((file) => file.name + file.mtime).join();
  }

  let [saved, failing] = [state(), false];
  async function save() {
    for (let tries = 0; tries <= RETRIES; tries++) {
      try {
        await sync(python, false);
        failing = false;
        return;
      } catch (error) {
        if (tries < RETRIES) continue;
        if (!failing) tell("unsaved", causeOf(error));
        failing = true;
      }
    }
  }
  return () => (saved === (saved = state()) ? undefined : save());
}

/**
 * Firefox asks the player, so this waits until they have something to lose.
 * @param {Tell} tell
 */
export async function askToLast(tell) {
  tell("lasting", Boolean(await navigator.storage?.persist?.().catch(() => false)));
}
