/** One number, and 16 elements. The unary functions of Math run against it, and the rest against any scalar peer. */
import { idOf, type Fact } from "../../tools/facts/fact.ts";
import { functionOf } from "../../tools/facts/library.ts";
import type { Width } from "../peers.ts";
import {
  arrayPass,
  ordinaryColumns,
  rivalsOf,
  SHORT,
  versus,
  widthsOf,
  type Context,
  type Row,
} from "../suite.ts";
import { loopOver, type Pass } from "../timing.ts";

const REPEATS = 1000;

const isInMath = ({ name, group, ordinary }: Fact): boolean =>
  group === "elementary" && name in Math && ordinary("f64").length === 1;

async function scalarRivals(
  fact: Fact,
  operands: Float64Array[],
  width: Width,
  repeats = 1,
): Promise<Record<string, Pass>> {
  const rivals = await rivalsOf(fact, operands, width, true, repeats);
  return isInMath(fact) ? { Math: rivals.Math } : rivals;
}

/** A call on one element of each operand, as an expression whose value is a number. */
function callOnNumbers(sample: unknown, arity: number): string {
  const call = `f(${["x", "y", "z", "w"].slice(0, arity)})`;
  return Array.isArray(sample) ? `${call}[0]` : typeof sample === "bigint" ? `Number(${call})` : call;
}

function oneNumberTable(fact: Fact): Pick<Row, "table" | "least" | "mean"> {
  if (isInMath(fact)) return { table: "one number, elementary", mean: 1.3 };
  return fact.group === "special"
    ? { table: "one number, special", least: 2 }
    : { table: "one number, other" };
}

export default async function* suite({ facts, random, length }: Context): AsyncIterable<Row> {
  for (const fact of facts.filter(({ group }) => group !== "statistical")) {
    const name = idOf(fact);
    const f = await functionOf(fact);

    const numbers = ordinaryColumns(fact, "f64", length, random);
    const call = callOnNumbers(f(...numbers.map(([first]) => first)), numbers.length);
    const onNumbers = await versus(
      loopOver(call, numbers, { f }),
      await scalarRivals(fact, numbers, "f64"),
      length,
    );
    yield { name, ...onNumbers, ...oneNumberTable(fact) };

    for (const width of widthsOf(fact)) {
      const operands = ordinaryColumns(fact, width, SHORT, random);
      const rivals = await scalarRivals(fact, operands, width, REPEATS);
      yield {
        name,
        ...(await versus(arrayPass(f, operands, REPEATS), rivals, SHORT * REPEATS)),
        ...(isInMath(fact)
          ? { table: `16 elements ${width}`, mean: 2.2 }
          : { table: `16 elements, other ${width}` }),
      };
    }
  }
}
