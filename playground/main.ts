/** Plots a formula and its f32 error, and times it against Math. */
import { traceCurve } from "./curve.ts";
import { find } from "./dom.ts";
import { readForm, startForm } from "./form.ts";
import { describeCurve, describeRounding } from "./notes.ts";
import { plotCurve, plotRounding } from "./plots.ts";
import { measureRounding } from "./rounding.ts";
import { resetStopwatch, startStopwatch } from "./stopwatch.ts";

const results = find("main");
const message = find("#message");

function draw(): void {
  try {
    const view = readForm();
    const [curve, rounding] = [traceCurve(view), measureRounding(view)];
    results.hidden = false;
    message.textContent = "";
    plotCurve(find("#value"), view, curve);
    plotRounding(find("#error"), view, rounding);
    find("#value-notes").textContent = describeCurve(view, curve);
    find("#error-notes").textContent = describeRounding(rounding);
  } catch (error) {
    results.hidden = true;
    message.textContent = (error as Error).message;
  }
}

startForm(() => {
  resetStopwatch();
  draw();
});
addEventListener("resize", draw);
find("#time").addEventListener("click", () => startStopwatch(readForm()));
