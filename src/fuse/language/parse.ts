/**
 * The grammar of formulas:
 *
 *   formula    = { statement ";" } ( expression | "[" expression { "," expression } "]" ) [ ";" ]
 *   statement  = ( name | "[" name "," name "]" | name "(" [ name { "," name } ] ")" ) "=" expression
 *   expression = binary [ "?" expression ":" expression ]
 *   binary     = unary { operator unary }, by the RANKS below
 *   unary      = ( "-" | "+" | "!" ) unary | primary [ "**" unary ]
 *   primary    = number | name | name "(" [ argument { "," argument } ] ")" | "(" expression ")"
 *   argument   = expression | name "=" [ "-" ] number
 */
import { errorAt, tokenize, valueOfNumber, type Token } from "./tokens.ts";

const MAX_LENGTH = 65536;
const MAX_NESTING = 256;

/** From the loosest to the tightest. */
const RANKS = [["||"], ["&&"], ["==", "!="], ["<", "<=", ">", ">="], ["+", "-"], ["*", "/", "%"]];
const [EQUALITY, ORDER] = [2, 3];
const RANK_OF = new Map(RANKS.flatMap((operators, rank) => operators.map((operator) => [operator, rank])));

const CURES = new Map([
  ["^", "write ** for a power"],
  ["&", "write &&"],
  ["|", "write ||"],
  ["===", "write =="],
  ["!==", "write !="],
  [".", "write functions and constants bare, as exp(x) and PI"],
]);

export interface Setting {
  readonly name: Token;
  readonly value: number;
}

export interface Call {
  readonly kind: "call";
  readonly name: Token;
  readonly count: number;
  readonly settings: readonly Setting[];
}

export type Term =
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "operator"; readonly operator: string; readonly count: number }
  | { readonly kind: "chain"; readonly operators: readonly string[] }
  | Call;

/** A tree in postfix order. a + b + c + ... is as deep as it is long, and this needs no recursion to read. */
export type Expression = readonly Term[];

export interface Statement {
  /** One name, or one for each of a function's two results. */
  readonly names: readonly Token[];
  /** Set if it defines a helper. */
  readonly parameters: readonly Token[] | undefined;
  readonly value: Expression;
}

export interface Syntax {
  readonly statements: readonly Statement[];
  readonly results: readonly Expression[];
  readonly isTuple: boolean;
}

class Parser {
  private readonly text: string;
  private readonly tokens: Token[];
  private index = 0;
  private terms: Term[] = [];
  /** Parentheses, and operators that take the rest as their operand, each have their own count. */
  private readonly depth = { parentheses: 0, operators: 0 };

  constructor(text: string) {
    this.text = text;
    this.tokens = tokenize(text);
  }

  formula(): Syntax {
    const statements: Statement[] = [];
    for (let target = this.target(); target; target = this.target()) {
      statements.push({ ...target, value: this.whole() });
      this.expect(";", 'an operator, or ";" and the expression that gives the result');
    }
    const isTuple = this.accept("[");
    const results = [this.whole()];
    while (isTuple && this.accept(",")) results.push(this.whole());
    if (isTuple) this.expect("]", 'an operator, "," or "]"');
    const isClosed = this.accept(";");
    if (this.next.kind !== "end")
      this.fail(isClosed ? "the end, as only assignments come before the result" : "an operator or the end");
    return { statements, results, isTuple };
  }

  private get next(): Token {
    return this.tokens[this.index];
  }

  private accept(text: string): boolean {
    const isThere = this.next.text === text;
    if (isThere) this.index++;
    return isThere;
  }

  private expect(text: string, expected: string): void {
    if (!this.accept(text)) this.fail(expected);
  }

  private fail(expected: string): never {
    const { kind, text, position } = this.next;
    const found = kind === "end" ? "the end" : JSON.stringify(text.slice(0, 40));
    throw errorAt(
      this.text,
      position,
      `expected ${expected}, found ${found}${CURES.has(text) ? ` (${CURES.get(text)})` : ""}`,
    );
  }

  private enter(kind: "parentheses" | "operators"): void {
    if (++this.depth[kind] <= MAX_NESTING) return;
    throw errorAt(
      this.text,
      this.next.position,
      `a formula may nest ${MAX_NESTING} levels deep, got more`,
      RangeError,
    );
  }

  /** Names up to the closing bracket, or undefined if anything else comes. */
  private names(closing: string): Token[] | undefined {
    const names: Token[] = [];
    while (this.next.kind === "name") {
      names.push(this.tokens[this.index++]);
      if (this.tokens[this.index + 1]?.kind !== "name" || !this.accept(",")) break;
    }
    return this.accept(closing) ? names : undefined;
  }

  /** The left side of a statement and its "=", if one comes next. */
  private target(): Omit<Statement, "value"> | undefined {
    const { index: start, next: first } = this;
    this.index++;
    const names = first.kind === "name" ? [first] : first.text === "[" ? this.names("]") : undefined;
    const isHelper = first.kind === "name" && this.accept("(");
    const parameters = isHelper ? this.names(")") : undefined;
    if (!names || (isHelper && !parameters) || !this.accept("=")) return void (this.index = start);
    if (first.text === "[" && names.length !== 2)
      throw errorAt(
        this.text,
        first.position,
        `a function has at most 2 results, got ${names.length} names for them`,
      );
    return { names, parameters };
  }

  private whole(): Expression {
    this.terms = [];
    this.expression();
    return this.terms;
  }

  private expression(): void {
    this.binary(0);
    if (!this.accept("?")) return;
    this.enter("operators");
    this.expression();
    this.expect(":", ":");
    this.expression();
    this.depth.operators--;
    this.terms.push({ kind: "operator", operator: "?:", count: 3 });
  }

  private get rank(): number {
    return RANK_OF.get(this.next.text) ?? -1;
  }

  private binary(loosest: number): void {
    this.unary();
    for (let { rank } = this; rank >= loosest; { rank } = this) {
      const operators: string[] = [];
      do {
        operators.push(this.tokens[this.index++].text);
        this.binary(rank + 1);
      } while (rank === ORDER && this.rank === ORDER);
      if (rank === EQUALITY && this.rank === EQUALITY)
        throw errorAt(
          this.text,
          this.next.position,
          "a chain of == or != has two readings, so add parentheses",
        );
      this.terms.push(
        operators.length > 1
          ? { kind: "chain", operators }
          : { kind: "operator", operator: operators[0], count: 2 },
      );
    }
  }

  /** A sign before a power applies to all of it. */
  private unary(): void {
    const isPrefixed = ["-", "+", "!"].includes(this.next.text);
    if (!isPrefixed) this.primary();
    const operator = this.next.text;
    if (!isPrefixed && operator !== "**") return;
    this.index++;
    this.enter("operators");
    this.unary();
    this.depth.operators--;
    if (operator !== "+")
      this.terms.push({
        kind: "operator",
        operator: operator === "-" ? "negate" : operator,
        count: isPrefixed ? 1 : 2,
      });
  }

  private primary(): void {
    const token = this.next;
    if (token.kind !== "number" && token.kind !== "name" && token.text !== "(")
      this.fail('a number, a name or "("');
    this.index++;
    if (token.kind === "number")
      return void this.terms.push({ kind: "number", value: valueOfNumber(token.text) });
    if (token.kind === "name" && !this.accept("("))
      return void this.terms.push({ kind: "name", name: token.text });
    this.enter("parentheses");
    if (token.kind === "name") {
      this.call(token);
    } else {
      this.expression();
      this.expect(")", 'an operator or ")"');
    }
    this.depth.parentheses--;
  }

  private call(name: Token): void {
    const settings: Setting[] = [];
    let count = 0;
    if (!this.accept(")")) {
      do {
        if (this.next.kind === "name" && this.tokens[this.index + 1].text === "=") {
          settings.push(this.setting());
        } else {
          if (settings.length > 0) this.fail("a setting such as axis=1, since operands come first");
          this.expression();
          count++;
        }
      } while (this.accept(","));
      this.expect(")", 'an operator, "," or ")"');
    }
    this.terms.push({ kind: "call", name, count, settings });
  }

  private setting(): Setting {
    const name = this.next;
    this.index += 2;
    const sign = this.accept("-") ? -1 : 1;
    if (this.next.kind !== "number") this.fail(`a number for ${name.text}`);
    return { name, value: sign * valueOfNumber(this.tokens[this.index++].text) };
  }
}

export function parse(text: string): Syntax {
  if (text.length > MAX_LENGTH)
    throw new RangeError(`fuse: a formula may have ${MAX_LENGTH} characters, got ${text.length}`);
  return new Parser(text).formula();
}
