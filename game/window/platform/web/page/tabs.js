// One tab plays at a time, and a new release is taken only between two visits.

const LOCK = "naval-battle";
const A_RELOAD = 1000; // milliseconds, for the page before this one to let go
const A_SAVE = 300;

/**
 * Resolves once this tab may play.
 * @param {() => void} lost Called if another tab takes over.
 */
export async function takeTurn(lost) {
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
  await new Promise((asked) => window.curtain.show("elsewhere", "here", () => asked(null)));
  window.curtain.show("loading");
  await hold({ steal: true });
  await new Promise((waited) => setTimeout(waited, A_SAVE));
}

/** If one is waiting, the page reloads and this never resolves. */
export async function takeAnyNewRelease() {
  const waiting = (await navigator.serviceWorker?.getRegistration().catch(() => null))?.waiting;
  if (!waiting || !navigator.serviceWorker.controller) return;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  waiting.postMessage("take over");
  await new Promise(() => {});
}

/** It also looks for a new release. Without it the game only cannot be played offline. */
export function keepForOffline() {
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}
