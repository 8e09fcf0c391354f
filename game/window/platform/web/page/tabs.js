// One tab plays at a time, or each would save over the other.

const LOCK = "naval-battle";
const A_RELOAD = 1000; // milliseconds, for the page before this one to let go
const A_SAVE = 300;

/** What a tab calls itself, across a reload, once the player has asked to play in it again. */
const WANTED = "wanted";

/**
 * Resolves once this tab may play.
 * @param {() => void} stop Called if another tab takes over.
 */
export async function takeTurn(stop) {
  const wanted = window.name === WANTED;
  window.name = "";
  function lost() {
    stop();
    window.curtain.show("elsewhere", "here", () => {
      window.name = WANTED;
      location.reload();
    });
  }
  /** @type {(options: LockOptions) => Promise<boolean>} */
  const hold = (options) =>
    new Promise((answer) => {
      let held = false;
      const keep = () => new Promise(() => answer((held = true)));
      navigator.locks.request(LOCK, options, keep).catch((error) => {
        if (held) lost();
        answer(error.name === "SecurityError"); // with storage refused, there is nothing to guard
      });
    });
  // A page that is served by plain HTTP has no locks.
  if (!navigator.locks || (await hold({ signal: AbortSignal.timeout(A_RELOAD) }))) return;
  if (!wanted) await new Promise((asked) => window.curtain.show("elsewhere", "here", () => asked(null)));
  window.curtain.show("loading");
  await hold({ steal: true });
  await new Promise((waited) => setTimeout(waited, A_SAVE));
}
