// One Python, which may run anybody's code. The hall serves this file as it is, under a policy
// that allows no network, so it imports nothing and is handed every file that it needs.

const MAX_MEMORY_BYTES = 256 * 1024 * 1024;
const WASM_PAGE_BYTES = 64 * 1024;
const SIGINT = 2;
/** Python looks at its alarm far more often, unless the computer stands still or C code runs. */
const LONGEST_GAP_MS = 1000;
/** Polls that skip the clock. Many would make a longest gap once a bot turns to slow calls. */
const QUICK_POLLS = { count: 7, withinMs: 5 };
/** In the words of Chromium and WebKit, and of Firefox. */
const STACK_IS_FULL = /Maximum call stack size exceeded|too much recursion/;
const MAX_LAST_WORDS = 10_000;
const SITE_PACKAGES = "/lib/python3.14/site-packages";
/** Compiled once, into the snapshot. The rest of the library is there too, but slower to import. */
const PRELOADED = `import ast, bisect, collections, copy, dataclasses, datetime, decimal, difflib
import enum, heapq, itertools, json, math, pkgutil, queue, random, reprlib, statistics, traceback
import numbers, typing, uuid, zipfile, zlib
traceback.format_exception(NameError())`;
/** What a content security policy leaves open: storage, and ways to talk to other bots. */
const WITHDRAWN = [
  ...["BroadcastChannel", "caches", "indexedDB", "navigator", "Notification", "postMessage"],
  ...["webkitRequestFileSystem", "webkitRequestFileSystemSync", "Worker"],
];

/** @typedef {Record<string, Blob>} Files */

const send = postMessage.bind(globalThis);
/** @type {any} */
let pyodide;
/** The Python object that calls go to. @type {any} */
let object;
/** The present order's time. */
const clock = { readAt: 0, spentMs: 0, limitMs: Infinity };
/** Whether the computer has refused memory that a bot may have. */
let lacksMemory = false;
/** What the present order has tried to write. Pyodide writes Python's stack as it dies. */
let lastWords = "";

/** @type {Record<string, (...given: any[]) => unknown>} */
const ORDERS = {
  /** Starting Python takes seconds, and starting from its memory a tenth of that. */
  async makeSnapshot(/** @type {Files} */ files) {
    await load(files, { _makeSnapshot: true });
    pyodide.runPython(PRELOADED);
    return new Blob([pyodide.makeMemorySnapshot()]);
  },

  /** @param {Files} files @param {Blob[]} archives @param {string} preparation */
  async start(files, archives, preparation) {
    await load(files, { _loadSnapshot: await files.snapshot.arrayBuffer() });
    for (const archive of archives) {
      pyodide.unpackArchive(await archive.arrayBuffer(), "zip", { extractDir: SITE_PACKAGES });
    }
    pyodide.runPython(preparation);
    // What the preparation loaded stays for good, so the garbage collector need not search it.
    pyodide.runPython("import gc; gc.freeze()");
    pyodide.setInterruptBuffer(alarm());
    limitMemory();
    for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
      for (const name of WITHDRAWN) Reflect.deleteProperty(scope, name);
    }
  },

  /** @param {string} name a class that the preparation imported @param {unknown[]} given */
  create(name, ...given) {
    object?.destroy();
    object = undefined;
    const kind = pyodide.globals.get(name);
    object = kind(...given);
    kind.destroy();
  },

  /** Bytes go in and out as they are, which is faster than text. @param {string} method @param {unknown[]} given */
  call(method, ...given) {
    const values = given.map((each) => (each instanceof Uint8Array ? pyodide.toPy(each) : each));
    const result = object[method](...values);
    const plain = result?.toJs?.() ?? result;
    for (const proxy of [...values, result]) proxy?.destroy?.();
    return plain;
  },

  /** A hidden tab's timers are slowed down, and a worker's are not. @param {number} ms */
  wait: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
};

self.onmessage = async ({ data: { order, given, limitMs } }) => {
  Object.assign(clock, { readAt: performance.now(), spentMs: 0, limitMs });
  lastWords = "";
  try {
    send({ result: await ORDERS[order](...given), spentMs: readClock(), lacksMemory });
  } catch (error) {
    const tooDeepAt = STACK_IS_FULL.test(String(error)) ? recurringLine() : undefined;
    send({ error: String(error), lacksMemory, tooDeepAt });
  }
};

/** The innermost of the bot's lines that is on the stack twice, since the last may be innocent. */
function recurringLine() {
  const lines = [...lastWords.matchAll(/File "<bot>", line (\d+)/g)].map((found) => +found[1]);
  return lines.find((line, at) => lines.includes(line, at + 1)) ?? lines[0];
}

/** It leaves out long gaps. Those in which C code ran are counted by the page. */
function readClock() {
  const gapMs = performance.now() - clock.readAt;
  clock.readAt += gapMs;
  if (gapMs < LONGEST_GAP_MS) clock.spentMs += gapMs;
  return clock.spentMs;
}

/** @param {Files} files @param {object} options */
async function load(files, options) {
  /** @param {Blob} file */
  const script = (file) => import(URL.createObjectURL(file.slice(0, file.size, "text/javascript")));
  const [loader, interpreter] = await Promise.all([files.loader, files.interpreter].map(script));
  // Pyodide takes these two only by `fetch`.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(files.wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(files.stdlib);
  pyodide = await loader.loadPyodide({
    indexURL: "/",
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    createPyodideModule: interpreter.default,
    env: { PYTHONHASHSEED: "0" },
    jsglobals: {},
    stdin: () => null,
    stderr: () => {},
    ...options,
  });
}

/**
 * Python polls this for a signal. It is meant to be shared memory, which plain HTTP does not have,
 * so it reads the clock instead. A bot that takes too long then learns in which line it was.
 */
function alarm() {
  let pollsToSkip = 0;
  return {
    get 0() {
      if (pollsToSkip-- > 0) return 0;
      // Reading the clock at every poll would slow a bot by a third, so quick polls skip it.
      const earlierMs = clock.spentMs;
      pollsToSkip = readClock() - earlierMs < QUICK_POLLS.withinMs ? QUICK_POLLS.count : 0;
      if (clock.spentMs < clock.limitMs) return 0;
      clock.limitMs = Infinity;
      return SIGINT;
    },
    set 0(_) {},
  };
}

/** Python then raises `MemoryError`, long before the browser would end the whole tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError();
    // After a refusal Python asks for less, so the last attempt is the one that counts.
    lacksMemory = true;
    const before = grow.call(this, pages);
    lacksMemory = false;
    return before;
  };
  // Files are kept outside that memory.
  const { FS, ERRNO_CODES } = pyodide;
  FS.truncate = FS.ftruncate = () => {
    throw new FS.ErrnoError(ERRNO_CODES.EROFS);
  };
  /** @param {unknown} _file @param {Int8Array} memory @param {number} at @param {number} length */
  FS.write = (_file, memory, at, length) => {
    const end = at + Math.min(length, MAX_LAST_WORDS - lastWords.length);
    lastWords += String.fromCharCode(...memory.subarray(at, end));
    throw new FS.ErrnoError(ERRNO_CODES.EROFS);
  };
}
