// What `nostr.py` asks for, by nostr-tools.

import { bytesToHex, finalizeEvent, generateSecretKey, getPublicKey, hexToBytes } from "./nostr-tools.js";
import { nip44, pbkdf2Async, Relay, sha256 } from "./nostr-tools.js";

const PATIENCE = 6000; // milliseconds
const ASKS_WHO = /^auth-required/;

/** @type {Map<string, string>} */
const stretches = new Map();

/** @type {(secret: string, key: string, how: typeof nip44.decrypt, text: string) => string} */
function between(secret, key, how, text) {
  try {
    return how(text, nip44.getConversationKey(hexToBytes(secret), key));
  } catch {
    return "";
  }
}

/** @type {(code: string, salt: string, iterations: number) => Promise<Uint8Array>} */
async function stretch(code, salt, iterations) {
  const [password, salting] = [code, salt].map((text) => new TextEncoder().encode(text));
  // A page that is served by plain HTTP has only the slow way.
  if (!crypto.subtle) return pbkdf2Async(sha256, password, salting, { c: iterations });
  const key = await crypto.subtle.importKey("raw", password, "PBKDF2", false, ["deriveBits"]);
  const recipe = { name: "PBKDF2", hash: "SHA-256", salt: salting, iterations };
  return new Uint8Array(await crypto.subtle.deriveBits(recipe, key, 256));
}

/** What Python can call. */
export const sealing = {
  /** @param {string} secret */
  keyOf: (secret) => getPublicKey(hexToBytes(secret)),
  /** @type {(secret: string, key: string, text: string) => string} */
  seal: (secret, key, text) => between(secret, key, nip44.encrypt, text),
  /** @type {(secret: string, key: string, text: string) => string} */
  unseal: (secret, key, text) => between(secret, key, nip44.decrypt, text),

  /** @type {(code: string, salt: string, rounds: number) => string} */
  stretched(code, salt, rounds) {
    if (!stretches.has(code)) {
      stretches.set(code, "");
      stretch(code, salt, rounds).then((bytes) => stretches.set(code, bytesToHex(bytes)));
    }
    return stretches.get(code) ?? "";
  },
};

/** @param {unknown} error */
const causeOf = (error) => (error instanceof Error ? error.message : String(error));

class Line {
  /** @type {Promise<unknown>} */
  #answered = Promise.resolve();
  /** @type {{close(): void} | undefined} */
  #listening;
  #relay;
  #tell;

  /**
   * @param {string} url
   * @param {Tell} tell
   */
  constructor(url, tell) {
    this.#relay = new Relay(url);
    this.#tell = tell;
    this.#relay.publishTimeout = PATIENCE;
    this.#relay.onnotice = () => {};
    this.#relay.connect({ timeout: PATIENCE }).then(
      () => {
        this.#relay.onclose = () => tell("closed", "");
        tell("opened");
      },
      (error) => tell("closed", causeOf(error)),
    );
  }

  /** With a key that is used for nothing else. */
  #sayWho() {
    return this.#relay.auth(async (event) => finalizeEvent(event, generateSecretKey()));
  }

  /** @type {(filters: Parameters<Relay["subscribe"]>[0], again?: boolean) => void} */
  listen(filters, again = false) {
    const earlier = this.#listening;
    this.#listening = undefined;
    earlier?.close();
    if (!this.#relay.connected) return;
    const listening = (this.#listening = this.#relay.subscribe(filters, {
      onevent: ({ tags, pubkey, content }) => {
        this.#tell("letter", tags.find(([name]) => name === "d")?.[1] ?? "", pubkey, content);
      },
      onclose: (reason) => {
        if (listening !== this.#listening) return;
        this.#listening = undefined;
        const give = (/** @type {unknown} */ error) => this.#tell("closed", causeOf(error));
        if (again || !ASKS_WHO.test(reason)) return give(reason);
        this.#sayWho().then(() => this.listen(filters, true), give);
      },
    }));
  }

  /** @type {(ticket: number, event: Parameters<Relay["publish"]>[0]) => void} */
  publish(ticket, event) {
    const answer = this.#relay
      .publish(event)
      .catch((error) => {
        if (!ASKS_WHO.test(causeOf(error))) throw error;
        return this.#sayWho().then(() => this.#relay.publish(event));
      })
      .then(
        () => this.#tell("answer", ticket, ""),
        (error) => this.#tell("answer", ticket, causeOf(error) || "?"),
      );
    this.#answered = this.#answered.then(() => answer);
  }

  close() {
    this.#answered.then(() => this.#relay.close());
  }
}

/**
 * Python's orders.
 * @param {Tell} tell
 */
export function relaying(tell) {
  /** @type {Map<number, Line>} */
  const lines = new Map();
  return {
    /** @type {(id: number, url: string) => void} */
    connect(id, url) {
      try {
        lines.set(id, new Line(url, (...news) => tell("relay", id, ...news)));
      } catch (error) {
        tell("relay", id, "closed", causeOf(error));
      }
    },

    /** @type {(id: number, kind: number, authors: string[], places: string[]) => void} */
    listen(id, kind, authors, places) {
      const wanted = [...(authors.length ? [{ authors }] : []), ...(places.length ? [{ "#d": places }] : [])];
      lines.get(id)?.listen(wanted.map((filter) => ({ kinds: [kind], ...filter })));
    },

    /** @type {(id: number, ticket: number, secret: string, event: Parameters<typeof finalizeEvent>[0]) => void} */
    publish(id, ticket, secret, event) {
      lines.get(id)?.publish(ticket, finalizeEvent(event, hexToBytes(secret)));
    },

    /** @param {number} id */
    hangUp(id) {
      lines.get(id)?.close();
      lines.delete(id);
    },
  };
}
