/** Packs the built package, and installs it with the probes in a project outside the repository. */
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { precisionsOf } from "../../tools/facts/fact.ts";
import { facts } from "../../tools/facts/index.ts";
import { hardInputs, integerOperands, ordinaryInputs } from "../../tools/facts/inputs.ts";
import { Random } from "../../tools/reference/random.ts";
import { here, installFrom, REPOSITORY, run, temporaryFolder } from "./harness.js";

function operandSets(fact, precision) {
  const random = new Random(8);
  const isInteger = integerOperands(fact);
  const sets = {
    hard: hardInputs(fact, precision, 1000, random).slice(0, fact.entry ? 400 : 1500),
    ordinary: ordinaryInputs(fact, precision, fact.entry ? 50 : 200, random),
  };
  return Object.entries(sets).map(([label, tuples]) => {
    const columns = isInteger.map((_, k) =>
      tuples.map((tuple) => (Object.is(tuple[k], -0) ? "-0" : tuple[k])).join(" "),
    );
    return { name: fact.name, entry: fact.entry, precision, isInteger, columns, label };
  });
}

export default function setup({ provide }) {
  const folder = temporaryFolder();
  const tarball = run(
    "npm",
    ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder],
    REPOSITORY,
  )
    .trim()
    .split("\n")
    .at(-1);
  installFrom(`./${tarball}`, folder);
  for (const file of ["digest.js", "probe.js", "probe-core.js", "probe-pool.js"])
    cpSync(here(file), join(folder, file));
  const inputs = facts
    .filter(({ entry }) => entry !== "fast")
    .flatMap((fact) => precisionsOf(fact).flatMap((precision) => operandSets(fact, precision)));
  writeFileSync(join(folder, "inputs.js"), `export default ${JSON.stringify(inputs)};`);
  for (const probe of ["probe", "probe-pool"]) {
    writeFileSync(
      join(folder, `print-${probe}.js`),
      `import probe from "./${probe}.js";\nconsole.log(JSON.stringify(await probe()));`,
    );
  }
  provide("folder", folder);
  provide("reference", JSON.parse(run(process.execPath, ["print-probe.js"], folder)).digests);
  return () => rmSync(folder, { recursive: true });
}
