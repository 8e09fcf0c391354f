// Fetching the game's files, with progress.

export class DownloadFailed extends Error {}

/** @param {string} name */
export function urlOf(name) {
  return new URL(name, import.meta.url).href;
}

/** On a later visit `offline.js` has every file, and has already inflated the packs. */
export const AT_HAND = Boolean(globalThis.navigator?.serviceWorker?.controller);

/**
 * @param {string} name
 * @param {(bytes: number) => void} [count]
 */
export async function download(name, count) {
  try {
    const response = await fetch(urlOf(name));
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    let body = response.body;
    if (count) body = body.pipeThrough(counter(count));
    // A static host compresses only the types that it knows, so these come compressed.
    const packed = name.endsWith(".pack") && !response.headers.has("Inflated");
    if (packed) body = body.pipeThrough(new DecompressionStream("gzip"));
    return await (body === response.body ? response : new Response(body)).arrayBuffer();
  } catch (cause) {
    throw new DownloadFailed(name, { cause });
  }
}

/** @param {(bytes: number) => void} count */
function counter(count) {
  return new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
}

/**
 * Starts them all at once.
 * @param {Record<string, number>} sizes
 */
export function downloadAll(sizes) {
  let done = 0;
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 1);
  /** @param {number} bytes */
  const count = (bytes) => window.curtain.progress((done += bytes) / total);
  return new Map(Object.keys(sizes).map((name) => [name, download(name, AT_HAND ? undefined : count)]));
}

/**
 * A pack is a line of JSON that lists paths and sizes, and then those files.
 * @param {Python} python
 * @param {ArrayBuffer} pack
 */
export function unpack(python, pack) {
  const bytes = new Uint8Array(pack);
  let start = bytes.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes.slice(start, (start += size)), { canOwn: true });
  }
}
