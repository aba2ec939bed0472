/** The table of facts: every file of families/ exports its rows. */
import { readdirSync } from "node:fs";
import { idOf, type Fact } from "./fact.ts";

const files = readdirSync(new URL("families", import.meta.url)).toSorted();
const modules = await Promise.all(
  files.map((file) => import(new URL(`families/${file}`, import.meta.url).href)),
);

export const facts: Fact[] = modules.flatMap((module) => module.default);

/** The facts with these ids, or all of them if none is given. */
export function selectFacts(ids: string[]): Fact[] {
  const unknown = ids.filter((id) => !facts.some((fact) => idOf(fact) === id));
  if (unknown.length > 0) throw new Error(`no such function: ${unknown.join(", ")}`);
  return ids.length === 0 ? facts : facts.filter((fact) => ids.includes(idOf(fact)));
}
