// What the pages that run the engine share.

/**
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function find(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

const status = find("#status", HTMLElement);
export const { loading = "", failed = "" } = status.dataset;

/** @param {string | undefined} text */
export function tell(text, isTrouble = false) {
  status.textContent = text ?? "";
  status.classList.toggle("trouble", isTrouble);
}

/** The terms that `grader publish` wrote. The worker reads the same file as text. */
export const site = await (await fetch("site.json", { cache: "no-cache" })).json();

/**
 * A worker does one task. Ending it stops whatever runs in it.
 * @param {"check" | "play"} task
 * @param {(message: any) => void} onMessage
 */
export function startWorker(task, onMessage) {
  const worker = new Worker("worker.js", { type: "module", name: task });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = (event) => onMessage({ error: event.message ?? "worker.js" });
  return worker;
}
