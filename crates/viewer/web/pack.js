// Reads a pack, as `docs/packs.md` describes it.

/** @typedef {{ name: string, start: number, length: number, base?: number }} Entry */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const BLOCK_BYTES = 1 << 20;
const TILE_BYTES = 128;
const MOST_UNDONE = 64;

/** Keeps the answers that were asked for last. One that failed is asked for again. @template T */
class Recent {
  /** @type {Map<string, Promise<T>>} */
  #kept = new Map();

  /** @param {number} most */
  constructor(most) {
    this.most = most;
  }

  /** @param {string} key */
  peek(key) {
    return this.#kept.get(key);
  }

  /** @param {string} key @param {() => Promise<T>} make */
  get(key, make) {
    const answer = this.#kept.get(key) ?? make();
    this.#kept.delete(key);
    this.#kept.set(key, answer);
    answer.catch(() => this.#kept.delete(key));
    if (this.#kept.size > this.most) this.#kept.delete(this.#kept.keys().next().value ?? "");
    return answer;
  }
}

/** @type {Recent<Bytes>} */
const recentBlocks = new Recent(96);
/** @type {Recent<Bytes>} */
const recentContents = new Recent(48);

/** @type {WeakMap<object, string>} */
const scriptTexts = new WeakMap();
Object.assign(window, {
  vkscopeLoaded: (/** @type {string} */ letters) => scriptTexts.set(document.currentScript ?? {}, letters),
});

/** @param {string} path */
async function loadScript(path) {
  const script = Object.assign(document.createElement("script"), { src: path });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  const letters = scriptTexts.get(script);
  if (letters === undefined) throw new Error(`${path} is missing or damaged, or the dump has changed. This page needs the rest of its folder.`);
  const binary = atob(letters);
  const compressed = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) compressed[at] = binary.charCodeAt(at);
  const stream = new Blob([compressed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer().catch(() => Promise.reject(new Error(`${path} is damaged.`)));
  return new Uint8Array(bytes);
}

/** @param {Bytes} change @param {Bytes} bytes */
function applyChange(change, bytes) {
  const words = new DataView(change.buffer, change.byteOffset);
  const runs = words.getUint32(0, true);
  for (let run = 0, from = 4 + 8 * runs, at = 0; run < runs; run++) {
    at += words.getUint32(4 + 8 * run, true) * TILE_BYTES;
    const end = Math.min(at + words.getUint32(8 + 8 * run, true) * TILE_BYTES, bytes.length);
    while (at < end) bytes[at++] ^= change[from++];
  }
}

export class Pack {
  /** @param {string} folder @param {Entry[]} entries */
  constructor(folder, entries) {
    this.folder = folder;
    this.entries = entries;
    this.positions = new Map(entries.map((entry, position) => [entry.name, position]));
    /** For each entry, one that is a change to it. */
    this.successors = new Map(entries.map((entry, position) => [entry.base, position]));
  }

  /** @param {string} folder */
  static async open(folder) {
    return new Pack(folder, JSON.parse(new TextDecoder().decode(await loadScript(`${folder}/index.js`))).entries);
  }

  /** @param {string} name */
  has(name) {
    return this.positions.has(name);
  }

  /** The caller must not change them. @param {string} name */
  async bytes(name) {
    const position = this.positions.get(name);
    if (position === undefined) throw new Error(`The dump has no ${name}.`);
    return recentContents.get(`${this.folder}/${position}`, () => this.#rebuild(position));
  }

  /** @param {number} position */
  async #rebuild(position) {
    // A change also undoes itself, which is the short way when stepping backwards.
    const later = [];
    for (let next = this.successors.get(position); next !== undefined && later.length < MOST_UNDONE; next = this.successors.get(next)) {
      later.push(this.entries[next]);
      const known = recentContents.peek(`${this.folder}/${next}`);
      if (known) return this.#changed((await known).slice(), later);
    }
    const chain = [this.entries[position]];
    let known;
    for (let base = chain[0].base; base !== undefined; base = this.entries[base].base) {
      known = recentContents.peek(`${this.folder}/${base}`);
      if (known) break;
      chain.push(this.entries[base]);
    }
    return this.#changed(known ? (await known).slice() : await this.#stored(chain.splice(-1)[0]), chain);
  }

  /** The order of changes does not matter. @param {Bytes} bytes @param {Entry[]} changes */
  async #changed(bytes, changes) {
    for (const change of await Promise.all(changes.map((entry) => this.#stored(entry)))) applyChange(change, bytes);
    return bytes;
  }

  /** @param {Entry} entry */
  async #stored({ start, length }) {
    const bytes = new Uint8Array(length);
    for (let done = 0; done < length; ) {
      const path = `${this.folder}/${String(Math.floor((start + done) / BLOCK_BYTES)).padStart(6, "0")}.js`;
      const offset = (start + done) % BLOCK_BYTES;
      const part = (await recentBlocks.get(path, () => loadScript(path))).subarray(offset, offset + length - done);
      if (part.length === 0) throw new Error(`${path} is too short.`);
      bytes.set(part, done);
      done += part.length;
    }
    return bytes;
  }
}
