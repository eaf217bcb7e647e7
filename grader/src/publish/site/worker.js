// One check or one game, away from the page's own thread. Its name says which.
import { Engine } from "./engine.js";
import { Lacking, Python, loadPython } from "./python.js";

const MILLISECONDS_BETWEEN_NEWS = 200;

const text = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);
const encode = (/** @type {string} */ line) => new TextEncoder().encode(line);
/** @returns {Promise<any>} */
const nextMessage = () => new Promise((resolve) => (onmessage = ({ data }) => resolve(data)));

/**
 * @param {Engine} engine
 * @param {string} site As text, so that no large number in it is rounded.
 * @param {object} task
 */
function begin(engine, site, task) {
  engine.on.result = (bytes) => postMessage({ result: JSON.parse(text(bytes)) });
  engine.on.error = (bytes) => postMessage({ error: text(bytes) });
  engine.answer(encode(`{"site":${site},"task":${JSON.stringify(task)}}`));
}

const loadSite = async () => (await fetch("site.json", { cache: "no-cache" })).text();

async function check() {
  const [{ program, files }, site, engine, pyodide] = await Promise.all([
    nextMessage(),
    loadSite(),
    Engine.load(),
    loadPython(),
  ]);
  let [games, lastNews] = [0, -Infinity];
  const showLife = () => {
    if (performance.now() - lastNews < MILLISECONDS_BETWEEN_NEWS) return;
    lastNews = performance.now();
    postMessage({ games });
  };
  engine.on.gameStarted = () => void games++;
  const python = new Python(pyodide, engine, JSON.parse(site).assignment.limits, files, showLife);
  const asNumbers = Object.entries(files).map(([name, bytes]) => [name, [...bytes]]);
  showLife();
  begin(engine, site, { check: { program, files: Object.fromEntries(asNumbers) } });
  python.serve();
}

async function play() {
  const [settings, site, engine] = await Promise.all([nextMessage(), loadSite(), Engine.load()]);
  engine.on.screen = (bytes) => postMessage({ screen: JSON.parse(text(bytes)) });
  begin(engine, site, { play: settings });
  while (!engine.isDone) {
    for (const line of await nextMessage()) if (!engine.isDone) engine.answer(encode(line));
  }
}

// The page hears of a failure only while it waits for an answer, so the task must have come first.
const asked = new Promise((resolve) => addEventListener("message", resolve, { once: true }));
(self.name === "check" ? check() : play()).catch(async (error) => {
  await asked;
  postMessage(error instanceof Lacking ? { lacks: error.message } : { error: String(error) });
});
