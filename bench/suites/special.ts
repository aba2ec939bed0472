/**
 * `lanemath/special` and `lanemath/stats` in f64, against the fastest of cephes, stdlib and jStat, however inaccurate.
 * Each function with parameters is timed with them as arrays and as numbers. Each is also timed in short calls.
 */
import { idOf, type Fact } from "../../tools/facts/fact.ts";
import { functionOf } from "../../tools/facts/library.ts";
import { requirePeer } from "../peers.ts";
import { arrayPass, ordinaryColumns, SHORT, versus, type Context, type Row } from "../suite.ts";
import { loopOver, type Pass } from "../timing.ts";

/** The peers take up to microseconds an element, so a longer array would add only time. */
const LENGTH = 4096;
const SHORT_REPEATS = LENGTH / SHORT;

/**
 * Each peer's way to compute a function, in the operands x, y and z. `cephes.`, `jStat.` and `stdlib.` name a
 * function of that peer, and a name of stdlib's that starts with a distribution is one of its statistics.
 */
const RIVALS: Record<string, string[]> = {
  expit: ["stdlib.expit(x)"],
  logit: ["stdlib.logit(x)"],
  log_expit: ["-stdlib.log1pexp(-x)"],
  softplus: ["stdlib.log1pexp(x)"],
  logaddexp: ["stdlib.logaddexp(x, y)"],
  exprel: ["stdlib.expm1rel(x)"],
  sinc: ["stdlib.sinc(x)"],
  xlogy: ["stdlib.xlogy(x, y)"],
  xlog1py: ["stdlib.xlog1py(x, y)"],
  log_ndtr: ["stdlib.normal.logcdf(x, 0, 1)"],
  ...Object.fromEntries(
    ["k0", "k1", "k0e", "k1e", "i0e", "i1e"].map((name) => [name, [`cephes.${name}(x)`]]),
  ),
  digamma: ["stdlib.digamma(x)", "cephes.psi(x)"],
  trigamma: ["stdlib.trigamma(x)"],
  beta: ["stdlib.beta(x, y)", "cephes.beta(x, y)", "jStat.betafn(x, y)"],
  betaln: ["stdlib.betaln(x, y)", "cephes.lbeta(x, y)", "jStat.betaln(x, y)"],
  gammainc: ["stdlib.gammainc(y, x)", "cephes.igam(x, y)", "jStat.lowRegGamma(x, y)"],
  gammaincc: ["stdlib.gammainc(y, x, true, true)", "cephes.igamc(x, y)"],
  gammaincinv: ["stdlib.gammaincinv(y, x)", "jStat.gammapinv(y, x)"],
  gammainccinv: ["stdlib.gammaincinv(y, x, true)", "cephes.igami(x, y)"],
  betainc: ["stdlib.betainc(z, x, y)", "cephes.incbet(x, y, z)", "jStat.ibeta(z, x, y)"],
  betaincc: ["stdlib.betainc(z, x, y, true, true)", "cephes.incbet(y, x, 1 - z)", "jStat.ibeta(1 - z, y, x)"],
  betaincinv: ["stdlib.betaincinv(z, x, y)", "cephes.incbi(x, y, z)", "jStat.ibetainv(z, x, y)"],
  betainccinv: [
    "stdlib.betaincinv(z, x, y, true)",
    "1 - cephes.incbi(y, x, z)",
    "1 - jStat.ibetainv(z, y, x)",
  ],
};

/** Each distribution's name and parameters in stdlib and in jStat, and its distribution function in cephes. */
const DISTRIBUTIONS: Record<string, [stdlib: string, jStat: string, cephes: string]> = {
  norm: ["normal(y, z)", "normal(y, z)", "ndtr((x - y) / z)"],
  t: ["t(y)", "studentt(y)", "incbet(y / 2, 0.5, y / (y + x * x))"],
  chi2: ["chisquare(y)", "chisquare(y)", "chdtr(y, x)"],
  f: ["f(y, z)", "centralF(y, z)", "incbet(y / 2, z / 2, (y * x) / (y * x + z))"],
  gamma: ["gamma(y, 1 / z)", "gamma(y, z)", "gdtr(1 / z, y, x)"],
  beta: ["beta(y, z)", "beta(y, z)", "btdtr(y, z, x)"],
  binom: ["binomial(y, z)", "binomial(y, z)", "bdtr(x, y, z)"],
  poisson: ["poisson(y)", "poisson(y)", "pdtr(x, y)"],
};

/** Where a peer lacks an upper tail or a logarithm, it gets the formula that its users would write. */
function rivalsOf({ name, entry }: Fact): string[] {
  if (entry === "special") return RIVALS[name];
  const [distribution, kind] = name.split("_");
  const [stdlib, jStat, cephes] = DISTRIBUTIONS[distribution];
  const of = (peer: string, spelling: string, member: string, x = "x"): string =>
    `${peer}.${spelling.replace("(", `.${member}(${x}, `)}`;
  if (kind === "ppf" || kind === "isf") {
    const p = kind === "ppf" ? "x" : "1 - x";
    const ofNormal = distribution === "norm" ? [`y + z * cephes.ndtri(${p})`] : [];
    return [of("stdlib", stdlib, "quantile", p), of("jStat", jStat, "inv", p), ...ofNormal];
  }
  const plain = /p.f$/.test(kind)
    ? [of("stdlib", stdlib, kind.slice(-3)), of("jStat", jStat, "pdf")]
    : [of("stdlib", stdlib, "cdf"), of("jStat", jStat, "cdf"), `cephes.${cephes}`].map((cdf) =>
        kind.endsWith("sf") ? `1 - ${cdf}` : cdf,
      );
  return kind.startsWith("log")
    ? [of("stdlib", stdlib, kind), ...plain.map((value) => `Math.log(${value})`)]
    : plain;
}

/** The function that a path such as "stdlib.t.cdf" names, if the peer has it. */
function peerFunction([peer, ...path]: string[]): unknown {
  if (peer !== "stdlib") return path.reduce((owner, key) => owner?.[key], requirePeer(peer.toLowerCase()));
  try {
    return requirePeer(
      `@stdlib/${path.length > 1 ? "stats/base/dists" : "math/base/special"}/${path.join("/")}`,
    );
  } catch {
    return undefined;
  }
}

/** A loop over the formula, unless the peer lacks the function or throws on these operands, as cephes does on underflow. */
function rivalPass(formula: string, operands: Float64Array[], repeats: number): [peer: string, pass: Pass][] {
  const [path, peer] = /(cephes|jStat|stdlib)[\w.]+/.exec(formula)!;
  const f = peerFunction(path.split("."));
  if (!f) return [];
  const pass = loopOver(formula.replace(path, "f"), operands, { f }, repeats);
  try {
    pass();
    return [[peer, pass]];
  } catch {
    return [];
  }
}

/** Races a pass over LENGTH elements with every peer's loop over these operands, and keeps the fastest. */
async function versusPeers(
  fact: Fact,
  pass: Pass,
  operands: Float64Array[],
  repeats = 1,
): Promise<Omit<Row, "table">> {
  const rivals = rivalsOf(fact).flatMap((formula) => rivalPass(formula, operands, repeats));
  return { name: idOf(fact), ...(await versus(pass, rivals, LENGTH)) };
}

export default async function* suite({ facts, random }: Context): AsyncIterable<Row> {
  for (const fact of facts.filter(({ group }) => group === "statistical")) {
    const f = await functionOf(fact);
    const arrays = ordinaryColumns(fact, "f64", LENGTH, random);
    const varying = fact.entry === "stats" ? 0 : arrays.length - 1;
    const middles = fact.ordinary("f64").map(([from, to]) => (to > 1 ? Math.ceil((2 * from + to) / 3) : 0.3));
    const numbers = arrays.map((array, k) => (k === varying ? array : middles[k]));
    const hasParameters = fact.entry === "stats" || /(gamma|beta)inc/.test(fact.name);
    for (const operands of hasParameters ? [arrays, numbers] : [arrays]) {
      const filled = operands.map((x) => (typeof x === "number" ? new Float64Array(LENGTH).fill(x) : x));
      yield {
        table: `${fact.entry}, ${operands === arrays ? "arrays" : "numbers"}`,
        ...(await versusPeers(fact, arrayPass(f, operands), filled)),
        least: 2,
        mean: 4,
      };
    }

    const oneByOne = loopOver(`f(${["x", "y", "z"].slice(0, arrays.length)})`, arrays, { f });
    yield { table: "one number, statistical", ...(await versusPeers(fact, oneByOne, arrays)) };
    const short = arrays.map((array) => array.slice(0, SHORT));
    yield {
      table: "16 elements, statistical",
      ...(await versusPeers(fact, arrayPass(f, short, SHORT_REPEATS), short, SHORT_REPEATS)),
    };
  }
}
