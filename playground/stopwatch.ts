/** The page's side of timing: the button, the bar and the table. */
import { create, find } from "./dom.ts";
import type { Report, Times } from "./timing-worker.ts";
import type { View } from "./view.ts";

const button = find<HTMLButtonElement>("#time");
const bar = find<HTMLProgressElement>("#progress");
const table = find<HTMLTableElement>("#times");
const failure = find("#timing-failure");

let worker: Worker | undefined;

function rowOf({ precision, ours, theirs }: Times): HTMLTableRowElement {
  const comparison =
    typeof theirs === "string" ? [theirs, ""] : [theirs.toFixed(2), `${(theirs / ours).toFixed(1)}×`];
  return create(
    "tr",
    {},
    ...[precision, ours.toFixed(2), ...comparison].map((text) => create("td", {}, text)),
  );
}

function show({ progress, times }: Report): void {
  bar.value = progress;
  table.tBodies[0].replaceChildren(...times.map(rowOf));
  table.hidden = times.length === 0;
}

function stop(): void {
  worker?.terminate();
  worker = undefined;
  bar.hidden = true;
  button.disabled = false;
}

/** Ends any timing, and removes its figures. */
export function resetStopwatch(): void {
  stop();
  show({ progress: 0, times: [] });
  failure.textContent = "";
}

/** Each timing has a new worker, so that no earlier one has shaped the engine's code. */
export function startStopwatch(view: View): void {
  resetStopwatch();
  bar.hidden = false;
  button.disabled = true;
  worker = new Worker("timing-worker.js", { type: "module" });
  worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
    show(data);
    if (data.progress === 1) stop();
  });
  worker.addEventListener("error", ({ message }) => {
    stop();
    failure.textContent = `The timing failed: ${message ?? "its script did not load"}`;
  });
  worker.postMessage(view);
}
