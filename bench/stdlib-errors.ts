/** Measures stdlib's worst finite error in f64, on the hard inputs of our own tests, for the accuracy page. */
import { writeFileSync } from "node:fs";
import { facts } from "../tools/facts/index.ts";
import { hardInputs } from "../tools/facts/inputs.ts";
import { measure } from "../tools/facts/measure.ts";
import { Random } from "../tools/reference/random.ts";
import { peers } from "./peers.ts";

const SAMPLES = 20000;

const stdlib = peers.find(({ name }) => name === "stdlib")!;
const errors: Record<string, number> = {};

for (const fact of facts.filter(({ entry, name }) => !entry && name in stdlib.functions.f64!)) {
  const theirs = (...operands: Float64Array[]): unknown =>
    (stdlib.prepare(stdlib.functions.f64![fact.name], operands, "f64", 1) as () => unknown)();
  const measured = measure(
    theirs,
    fact,
    "f64",
    hardInputs(fact, "f64", SAMPLES / (fact.cost ?? 1), new Random(1)),
  );
  errors[fact.name] = Number(
    Math.max(...measured.map(({ error }) => error).filter(Number.isFinite)).toPrecision(3),
  );
  console.log(`${fact.name}: ${errors[fact.name]} ULP`);
}
writeFileSync(
  new URL("../docs/data/stdlib-errors.json", import.meta.url),
  `${JSON.stringify(errors, null, 2)}\n`,
);
