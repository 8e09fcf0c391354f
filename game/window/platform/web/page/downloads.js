// Fetching the game's files, with progress.

export class DownloadFailed extends Error {}

/** @param {string} name */
export function urlOf(name) {
  return new URL(name, import.meta.url).href;
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} count
 */
export async function download(name, count = () => {}) {
  try {
    const response = await fetch(urlOf(name));
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    let body = response.body.pipeThrough(
      new TransformStream({
        transform(chunk, onward) {
          count(chunk.length);
          onward.enqueue(chunk);
        },
      }),
    );
    // A static host compresses only the types that it knows, so these come compressed.
    if (name.endsWith(".pack")) body = body.pipeThrough(new DecompressionStream("gzip"));
    return await new Response(body).blob();
  } catch (cause) {
    throw new DownloadFailed(name, { cause });
  }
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
  return new Map(Object.keys(sizes).map((name) => [name, download(name, count)]));
}

/**
 * A pack is a line of JSON that lists paths and sizes, and then those files.
 * @param {Python} python
 * @param {Blob} pack
 */
export async function unpack(python, pack) {
  const bytes = new Uint8Array(await pack.arrayBuffer());
  let start = bytes.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes.subarray(start, (start += size)), { canOwn: true });
  }
}
