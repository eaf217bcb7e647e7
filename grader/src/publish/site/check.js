// check.html: takes the student's files, has a worker check them, and shows the report.
/* global wireGames */
import { failed, find, loading, site, startWorker, tell } from "./page.js";

const MOST_FILES = 50;
const MOST_BYTES = 2 << 20;
// A worker that is silent for this much longer than a move may take is inside one endless
// operation, such as sum(range(10**20)), which only ending the worker interrupts.
const SPARE_SECONDS = 30;

const input = find("#files", HTMLInputElement);
const which = find("#which select", HTMLSelectElement);
const running = find("#running", HTMLElement);
const report = find("#report", HTMLElement);
const json = find("#json", HTMLAnchorElement);
const words = running.dataset;
const demanded = site.assignment.python.file;

/** @type {Record<string, Uint8Array>} */
let files = {};
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog;
// Python loads while the student looks for their file.
let worker = startWorker("check", hear);

/** @param {string | undefined} text */
function end(text, isTrouble = false) {
  clearTimeout(watchdog);
  worker.terminate();
  worker = startWorker("check", hear);
  if (running.contains(document.activeElement)) input.focus();
  running.hidden = true;
  tell(text, isTrouble);
}

/** @param {{games?: number, result?: {html: string, json: string}, lacks?: string, error?: string}} message */
function hear({ games, result, lacks, error }) {
  if (running.hidden) return;
  clearTimeout(watchdog);
  if (result) {
    end(words.done);
    // The grader has escaped all that the file printed.
    report.innerHTML = result.html;
    wireGames(report);
    URL.revokeObjectURL(json.href);
    json.href = URL.createObjectURL(new Blob([result.json], { type: "application/json" }));
    json.hidden = false;
    report.focus();
  } else if (lacks) {
    end(`${words.lacks} ${lacks}`, true);
  } else if (error) {
    end(`${failed} ${error}`, true);
  } else {
    tell(`${words.games} ${games}`);
    const seconds = site.assignment.limits.move_seconds + SPARE_SECONDS;
    watchdog = setTimeout(() => end(words.stuck, true), 1000 * seconds);
  }
}

function check() {
  if (!running.hidden) end("");
  report.replaceChildren();
  [json.hidden, running.hidden] = [true, false];
  tell(loading);
  worker.postMessage({ program: which.value, files });
}

/**
 * The one with the demanded name, or else one that no other imports.
 * @param {string[]} names
 */
function likeliest(names) {
  const texts = Object.values(files).map((bytes) => new TextDecoder().decode(bytes));
  const imported = texts.flatMap((text) => [...text.matchAll(/^\s*(?:from|import)\s+(\w+)/gm)]);
  const isImported = (/** @type {string} */ name) => imported.some((match) => `${match[1]}.py` === name);
  return names.includes(demanded) ? demanded : (names.find((name) => !isImported(name)) ?? names[0]);
}

/** @param {File[]} chosen */
async function take(chosen) {
  const python = chosen.filter((file) => /\.py$/i.test(file.name));
  const size = python.reduce((sum, file) => sum + file.size, 0);
  if (!python.length || python.length > MOST_FILES || size > MOST_BYTES) return tell(words.refused, true);
  const read = async (/** @type {File} */ file) => [file.name, new Uint8Array(await file.arrayBuffer())];
  files = Object.fromEntries(await Promise.all(python.map(read)));
  const names = Object.keys(files);
  which.replaceChildren(...names.map((name) => new Option(name, name)));
  which.value = likeliest(names);
  find("#which", HTMLElement).hidden = names.length < 2;
  check();
}

input.onchange = async () => {
  await take([...(input.files ?? [])]);
  // Otherwise choosing the same file again, once it is mended, would do nothing.
  input.value = "";
};
which.onchange = check;
find("#pasted", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  take([new File([find("textarea", HTMLTextAreaElement).value], demanded || "game.py")]);
};
find("#stop", HTMLElement).onclick = () => end(words.stopped);
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  take([...event.dataTransfer.files]);
};
tell("");
// A file may have been chosen before this script had loaded.
if (input.files?.length) input.dispatchEvent(new Event("change"));
