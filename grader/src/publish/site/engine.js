// The grader's WebAssembly, as a task that pauses whenever it waits for an answer.

// The same as `Told` in page.rs, in its order.
const KINDS = ["result", "error", "gameStarted", "screen", "newHost", "request", "cleanUp"];
// Room for the paused calls, in words of four bytes.
const PAUSED_WORDS = 1 << 18;
// The states of Binaryen's Asyncify.
const [UNWINDING, REWINDING] = [1, 2];

/** @typedef {Record<string, (bytes: Uint8Array) => void>} Listeners */

export class Engine {
  /** By what the task tells. The bytes are valid only during the call. @type {Listeners} */
  on = {};
  isDone = false;
  /** @type {any} */
  #exports;
  #paused = 0;
  /** @type {Uint8Array} */
  #answer = new Uint8Array();

  static async load() {
    const engine = new Engine();
    const response = await fetch("runtime/grader.wasm", { cache: "no-cache" });
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), { page: engine.#imports() });
    engine.#exports = instance.exports;
    engine.#paused = engine.#exports.reserve(PAUSED_WORDS);
    // It first waits to be told what to do.
    engine.#run();
    return engine;
  }

  /**
   * Runs until the task waits again, or is done.
   * @param {Uint8Array} answer
   */
  answer(answer) {
    this.#answer = answer;
    this.#exports.asyncify_start_rewind(this.#paused);
    this.#run();
  }

  #run() {
    this.#exports.run();
    this.isDone = this.#exports.asyncify_get_state() !== UNWINDING;
    if (!this.isDone) this.#exports.asyncify_stop_unwind();
  }

  /**
   * @param {number} start
   * @param {number} length
   */
  #bytes(start, length) {
    return new Uint8Array(this.#exports.memory.buffer, start >>> 0, length);
  }

  #imports() {
    return {
      milliseconds: () => performance.now(),
      tell: (/** @type {number} */ kind, /** @type {number} */ start, /** @type {number} */ length) =>
        this.on[KINDS[kind]](this.#bytes(start, length)),
      copy_answer: (/** @type {number} */ start) => this.#bytes(start, this.#answer.length).set(this.#answer),
      wait: () => {
        if (this.#exports.asyncify_get_state() === REWINDING) {
          this.#exports.asyncify_stop_rewind();
          return this.#answer.length;
        }
        const bounds = new Uint32Array(this.#exports.memory.buffer, this.#paused, 2);
        bounds.set([this.#paused + 8, this.#paused + 4 * PAUSED_WORDS]);
        this.#exports.asyncify_start_unwind(this.#paused);
        return 0;
      },
    };
  }
}
