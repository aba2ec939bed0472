/** Finds the kernel behind a function, and the digest that the build made of its code and tables. */
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { routineOf } from "../../src/engine/define.ts";
import { Precision } from "../../src/engine/routine.ts";
import { families } from "../build/families.ts";
import { selectFacts } from "../facts/index.ts";

/** For each loop, its digest in every build of its family. */
const digests = new Map<unknown, string>();
for (const family of families) {
  const { default: module } = await import(`../../build/kernels/${family}.ts`);
  const stamp = JSON.parse(readFileSync(`build/kernels/${family}.json`, "utf8"));
  for (const [name, loop] of Object.entries(module.exports))
    digests.set(loop, `${stamp.digests[name]} ${stamp.relaxedDigests?.[name] ?? ""}`);
}

export async function digestOf(id: string, precision: string): Promise<string> {
  const [{ name, entry = "index" }] = selectFacts([id]);
  const { kernels } = routineOf((await import(`../../src/${entry}.ts`))[name])!;
  const { loop, shortcuts } = kernels[precision === "f32" ? Precision.SINGLE : Precision.DOUBLE];
  const parts = [loop, ...(shortcuts?.values() ?? [])].map((each) => digests.get(each));
  if (parts.includes(undefined)) throw new Error(`${id} ${precision} is not a kernel of any family`);
  return hash("sha256", parts.join()).slice(0, 12);
}
