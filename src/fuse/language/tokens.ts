/** Cuts a formula's text into tokens, and points at places in it. */

export interface Token {
  /** "other" is a character that the language has no use for. */
  readonly kind: "number" | "name" | "other" | "end";
  readonly text: string;
  readonly position: number;
}

const TOKEN = new RegExp(
  [
    String.raw`([\s\u200b]+|(?:#|//).*|/\*[^]*?\*/)`,
    String.raw`((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?[fF]?)`,
    String.raw`([\p{ID_Start}$_][\p{ID_Continue}$]*)`,
    String.raw`/\*|\*\*|&&|\|\||[=!]==|[<>=!]=|<<|>>|[^]`,
  ].join("|"),
  "guy",
);

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: found, 1: blank, 2: number, 3: name, index: position } of text.matchAll(TOKEN)) {
    if (found === "/*") throw errorAt(text, position, "this comment is never closed");
    if (!blank) tokens.push({ kind: number ? "number" : name ? "name" : "other", text: found, position });
  }
  tokens.push({ kind: "end", text: "", position: text.length });
  return tokens;
}

/** The value of a number's token. With an f it is the nearest f32. */
export function valueOfNumber(text: string): number {
  const double = Number.parseFloat(text);
  if (!/f$/i.test(text)) return double;
  // Rounding twice goes wrong only where the first rounding lands on a tie, and then its neighbours round apart.
  const [below, above] = [-1, 1].map((side) => Math.fround(double * (1 + side * Number.EPSILON)));
  const side = below === above ? 0 : compareExactly(text, double);
  const tie = above === Infinity ? below + below / 0x1fffffe : (below + above) / 2;
  return side === 0 || double !== tie ? Math.fround(double) : side < 0 ? below : above;
}

/** The sign of a decimal less a value within f32's range, which times 2^210 is whole. */
function compareExactly(decimal: string, value: number): number {
  const [, whole, fraction, exponent = 0] = /^(\d*)\.?(\d*)(?:e([-+]?\d+))?/i.exec(decimal)!;
  const power = Number(exponent) - fraction.length;
  const [up, down] = [power, -power].map((n) => 10n ** BigInt(Math.max(n, 0)));
  const scale = 1n << 210n;
  return Math.sign(Number(BigInt(whole + fraction) * up * scale - BigInt(value * Number(scale)) * down));
}

/** An error that points at a place in the text. Its `position` is the index of that place. */
export function errorAt(text: string, position: number, message: string, Type = SyntaxError): Error {
  const lines = text.slice(0, position).split(/\r\n?|\n/);
  const before = lines.at(-1)!;
  const [lead, rest] = [before.slice(-40), text.slice(position, position + 40).split(/[\r\n]/)[0]];
  const excerpt = `${(lead + rest).replace(/[\s\p{C}]/gu, " ")}\n${" ".repeat(lead.length)}^`;
  const place = `position ${position} (line ${lines.length}, column ${before.length + 1})`;
  return Object.assign(new Type(`fuse: ${message} at ${place}\n${excerpt}`), { position });
}
