/** What someone who wrote an unknown function is likely to have meant. */
import { closest, distance } from "fastest-levenshtein";
import { BUILT_INS, REDUCTIONS, ROOT_FUNCTIONS } from "./names.ts";

/** What to write, and the names that other languages have for it. */
const SYNONYMS = {
  log: "ln",
  tgamma: "gamma",
  lgamma: "gammaln loggamma lngamma",
  normcdf: "ndtr pnorm",
  normcdfinv: "ndtri qnorm probit",
  pow: "power",
  abs: "absolute",
  max: "maximum amax",
  min: "minimum amin",
  clamp: "clip",
  sign: "sgn signum",
  mean: "avg average",
  var: "variance",
  std: "sd stdev stddev",
  size: "len length count",
  ceil: "ceiling",
  "test ? a : b": "where if ifelse select",
  "x**2": "square sqr",
  "clamp(x, 0, 1)": "saturate",
  "max(x, 0)": "relu",
  "a + (b - a) * t": "lerp",
  "1 / (1 + exp(-x))": "sigmoid",
  "sum(a * b)": "dot",
  "sqrt(sum(x**2))": "norm",
  "rsqrt(sum(x**2))": "rnorm",
};

/** The entries whose functions a formula must be given, and how their names look. */
const ENTRIES = {
  stats: /^(norm|t|chi2|f|gamma|beta|binom|poisson)_((log)?(pdf|pmf|cdf|sf)|ppf|isf)$/,
  special:
    /^((log_)?expit|logit|softplus|exprel|sinc|xlog(1p)?y|logaddexp|log_ndtr|k[01]e?|i[01]e|(di|tri)gamma|beta(ln)?|(gamma|beta)incc?(inv)?)$/,
  opencl: /^((native|half)_\w+|degrees|radians|mix|step|smoothstep)$/,
  cuda: /^__\w+$/,
};

export function hintFor(name: string): string | undefined {
  if (name === "ulpDistance") return "it depends on its arrays' classes, so call it outside the formula";
  const known = [...ROOT_FUNCTIONS.keys(), ...Object.keys(BUILT_INS), ...REDUCTIONS];
  const lower = name.toLowerCase().replace(/^arc(?=sin|cos|tan)/, "a");
  const synonym = Object.entries(SYNONYMS).find(([, names]) => names.split(" ").includes(lower))?.[0];
  if (synonym ?? known.includes(lower)) return `write ${synonym ?? lower}`;

  const isSingle = name.endsWith("f") && ROOT_FUNCTIONS.has(name.slice(0, -1));
  const entry = isSingle ? "cuda" : Object.entries(ENTRIES).find(([, pattern]) => pattern.test(name))?.[0];
  if (entry) return `it needs the option { functions }, from lanemath/${entry}`;

  const nearest = closest(lower.slice(0, 32), known);
  return distance(lower.slice(0, 32), nearest) <= Math.min(lower.length / 3, 2)
    ? `the nearest is ${nearest}`
    : undefined;
}
