// The grader's Python host under Pyodide, with this file in the place of an operating system.
//
// The host reads requests and writes events as it does anywhere. Its pipes are devices here, and
// a read that finds no request lets the grader run until there is one. A copy of Python's memory
// stands in for `fork`, and an exception thrown through Python ends a process.

const SCRATCH = "/scratch";
const [SIGUSR1, SIGPROF] = [10, 27];
const NEWLINE = 10;
// Python asks for signals every few microseconds. Only every so often is the clock looked at.
const ASKS_BETWEEN_LOOKS = 32;
// So many events are kept for the grader before it has to take them.
const MOST_EVENTS_KEPT = 1000;

/** Thrown through Python, to end the host. */
const ENDED = Symbol("ended");
const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);
const decoder = new TextDecoder();

/** The file needs something that only an operating system has. */
export class Lacking extends Error {}

/** @param {Uint8Array[]} parts */
function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

export async function loadPython() {
  const folder = new URL("runtime/pyodide/", import.meta.url).href;
  // A web space that does not know the type of a .wasm file would fail the streaming call.
  WebAssembly.instantiateStreaming = async (response, imports) =>
    WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(folder + name)),
  );
  return loadPyodide({ indexURL: folder, createPyodideModule, env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1" } });
}

export class Python {
  /** @type {Uint8Array[]} */
  #requests = [];
  /** Each is a line, and then what was printed before it. @type {Uint8Array[]} */
  #events = [];
  /** @type {Uint8Array[]} */
  #printed = [];
  /** Since the last request. */
  #printedBytes = 0;
  /** When the host's timer rings. */
  #alarm = Infinity;
  /** The name of a limit that is broken. */
  #broken = "";
  /** The program of the host that the grader wants next. */
  #nextHost = "";

  /**
   * @param {any} pyodide
   * @param {import("./engine.js").Engine} engine
   * @param {{output_kb: number, memory_mb: number, file_mb: number}} limits
   * @param {Record<string, Uint8Array>} files
   * @param {() => void} showLife Is called again and again for as long as Python can be interrupted.
   */
  constructor(pyodide, engine, limits, files, showLife) {
    this.module = pyodide._module;
    this.fs = pyodide.FS;
    this.engine = engine;
    this.limits = limits;
    this.files = files;
    this.showLife = showLife;
    Object.assign(engine.on, {
      newHost: (/** @type {Uint8Array} */ program) => {
        [this.#nextHost, this.#requests] = [decoder.decode(program), []];
      },
      request: (/** @type {Uint8Array} */ line) => {
        this.#requests.push(line.slice());
        this.#printedBytes = 0;
      },
      cleanUp: () => this.#removeNewFiles(),
    });
    this.fs.mkdir(SCRATCH);
    for (const [name, bytes] of Object.entries(files)) this.fs.writeFile(`${SCRATCH}/${name}`, bytes);
    this.#connect();
    let asks = 0;
    const signal = () => (++asks % ASKS_BETWEEN_LOOKS ? 0 : this.#signal());
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: signal, set: () => {} }));
    this.unused = this.#copy();
  }

  /** Runs one host after another, until the grader is done. */
  serve() {
    while (!this.engine.isDone) {
      if (this.#nextHost) this.#runHost();
      // An empty answer tells the grader that the host has gone.
      else this.engine.answer(this.#events.shift() ?? new Uint8Array());
    }
  }

  #runHost() {
    const program = this.#nextHost;
    [this.#nextHost, this.#events, this.#printed, this.#broken] = ["", [], [], ""];
    this.#removeNewFiles();
    try {
      if (this.#run(this.unused, program) !== "returned") throw ENDED;
      const prepared = this.#copy();
      for (;;) {
        const status = this.#run(prepared, "__import__('_grader').browser.start_worker()");
        if (this.#broken) throw ENDED;
        this.#addEvent(encode(`{"ended":${status === "returned" ? 1 : status}}\n`));
      }
    } catch (error) {
      if (error !== ENDED) throw error;
      this.#addEvent(encode(`${this.#broken}\n`));
    }
  }

  /**
   * Runs code in a process as it was when it was copied. Gives its exit status, if it exits.
   * @param {() => void} restore
   * @param {string} code
   * @returns {number | "returned"}
   */
  #run(restore, code) {
    restore();
    this.#alarm = Infinity;
    try {
      if (this.module._PyRun_SimpleString(this.module.stringToNewUTF8(code))) throw ENDED;
      return "returned";
    } catch (error) {
      if (error instanceof this.module.ExitStatus) return /** @type {{status: number}} */ (error).status & 0xff;
      throw error;
    }
  }

  /** Copies Python's memory and open files, while no Python runs. Gives what puts them back. */
  #copy() {
    const { module, fs } = this;
    const stackPointer = module.stackSave();
    // The stack is empty, and large.
    const parts = [
      [0, module._emscripten_stack_get_end()],
      [module._emscripten_stack_get_base(), module._sbrk(0)],
    ].map(([start, end]) => ({ start, bytes: module.HEAPU8.slice(start, end) }));
    const streams = fs.streams.map((/** @type {object | null} */ stream) => stream && { ...stream });
    return () => {
      for (const { start, bytes } of parts) module.HEAPU8.set(bytes, start);
      module.stackRestore(stackPointer);
      fs.streams.length = 0;
      for (const [descriptor, stream] of streams.entries()) if (stream) fs.createStream(stream, descriptor);
      fs.chdir(SCRATCH);
    };
  }

  /** Makes the devices, and opens the first three as the standard streams. */
  #connect() {
    /** @param {(bytes: Uint8Array) => void} take */
    const writable = (take) => ({
      write: (/** @type {unknown} */ _, /** @type {Int8Array} */ heap, /** @type {number} */ start, /** @type {number} */ length) => {
        take(new Uint8Array(heap.buffer, heap.byteOffset + start, length).slice());
        return length;
      },
    });
    const devices = {
      requests: { read: this.#read.bind(this) },
      events: writable((line) => this.#addEvent(line)),
      screen: writable((text) => this.#print(text)),
      page: writable((text) => this.#obey(decoder.decode(text))),
    };
    for (const [index, [name, operations]] of Object.entries(devices).entries()) {
      const device = this.fs.makedev(99, index);
      const unseekable = { open: (/** @type {{seekable: boolean}} */ stream) => (stream.seekable = false) };
      this.fs.registerDevice(device, { ...unseekable, ...operations });
      this.fs.mkdev(`/dev/${name}`, device);
      if (index > 2) continue;
      this.fs.closeStream(index);
      this.fs.open(`/dev/${name}`, index ? "w" : "r");
    }
  }

  /**
   * @param {unknown} _
   * @param {Int8Array} heap
   * @param {number} start
   * @param {number} room
   */
  #read(_, heap, start, room) {
    // The time that the grader takes is not the file's.
    this.#alarm = Infinity;
    while (!this.#requests.length) this.#answerGrader();
    const part = this.#requests[0].subarray(0, room);
    this.#requests[0] = this.#requests[0].subarray(room);
    if (!this.#requests[0].length) this.#requests.shift();
    heap.set(part, start);
    return part.length;
  }

  #answerGrader() {
    this.#lookAtLimits();
    if (this.#broken) throw ENDED;
    this.showLife();
    this.engine.answer(this.#events.shift() ?? new Uint8Array());
    if (this.engine.isDone || this.#nextHost) throw ENDED;
  }

  /** @param {Uint8Array} line The host writes each in one piece. */
  #addEvent(line) {
    if (line.at(-1) !== NEWLINE) throw ENDED;
    this.#events.push(this.#printed.length ? joined([line, ...this.#printed.splice(0)]) : line);
    if (this.#events.length > MOST_EVENTS_KEPT && !this.#broken) this.#answerGrader();
  }

  /** @param {Uint8Array} text */
  #print(text) {
    const room = (this.limits.output_kb << 10) - this.#printedBytes;
    this.#printed.push(text.subarray(0, room));
    this.#printedBytes += text.length;
    if (text.length <= room) return;
    this.#broken = "output";
    throw ENDED;
  }

  /** @param {string} order From no_system.py and browser.py. */
  #obey(order) {
    const [verb, what] = order.split(" ");
    if (verb === "lacks") throw new Lacking(what);
    this.#alarm = Number(what) > 0 ? performance.now() + 1000 * Number(what) : Infinity;
  }

  #signal() {
    this.showLife();
    this.#lookAtLimits();
    if (this.#broken) return SIGUSR1;
    if (performance.now() < this.#alarm) return 0;
    this.#alarm = Infinity;
    return SIGPROF;
  }

  #lookAtLimits() {
    if (this.module._sbrk(0) >>> 0 > this.limits.memory_mb * 2 ** 20) this.#broken ||= "memory";
    const isLarge = (/** @type {any} */ stream) => stream?.node.usedBytes > this.limits.file_mb * 2 ** 20;
    if (this.fs.streams.slice(3, 20).some(isLarge)) this.#broken ||= "file";
  }

  #removeNewFiles(folder = SCRATCH) {
    for (const name of this.fs.readdir(folder)) {
      const path = `${folder}/${name}`;
      if ([".", ".."].includes(name) || (folder === SCRATCH && Object.hasOwn(this.files, name))) continue;
      if (this.fs.isDir(this.fs.lstat(path).mode)) {
        this.#removeNewFiles(path);
        this.fs.chdir(SCRATCH);
        this.fs.rmdir(path);
      } else {
        this.fs.unlink(path);
      }
    }
  }
}
