/** Parses a formula with jsep, narrowed to the language of formulas and given its precedence for `**`. */
import jsep from "jsep";

const MAX_LENGTH = 65536;
const MAX_NESTING = 256;

export type Expression =
  | { type: "Literal"; value: number }
  | { type: "Identifier"; name: string }
  | { type: "UnaryExpression"; operator: string; argument: Expression }
  | { type: "BinaryExpression"; operator: string; left: Expression; right: Expression }
  | { type: "ConditionalExpression"; test: Expression; consequent: Expression; alternate: Expression }
  | { type: "CallExpression"; name: string; arguments: Expression[]; position: number };

export interface Syntax {
  assignments: [name: string, value: Expression][];
  result: Expression;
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

/** The methods of jsep's parser, which its typings leave out. */
declare class Jsep {
  constructor(text: string);
  expr: string;
  index: number;
  get char(): string;
  throwError(message: string): never;
  gobbleSpaces(): void;
  gobbleExpression(): Expression | false;
  gobbleBinaryOp(): string | false;
  gobbleToken(): Expression | false;
  gobbleTokenProperty(node: Expression): Expression;
  gobbleGroup(): Expression;
}

const BINARY_OPERATORS = ["+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "&&", "||"];
const NAME = /[\p{ID_Start}$_][\p{ID_Continue}$]*/uy;
const EQUALS = / *=(?!=)/y;

class Parser extends (jsep as unknown as { Jsep: typeof Jsep }).Jsep {
  private readonly text: string;
  /** Parentheses, and operators that take the rest as their operand, each have their own count. */
  private readonly depth = { parentheses: 0, operators: 0 };

  constructor(text: string) {
    super(text.replace(/[\s\u200b]/g, " "));
    this.text = text;
  }

  override throwError(message: string): never {
    throw errorAt(this.text, this.index, message[0].toLowerCase() + message.slice(1));
  }

  private expected(what: string): never {
    const found =
      this.index < this.expr.length
        ? JSON.stringify(String.fromCodePoint(this.expr.codePointAt(this.index)!))
        : "the end";
    this.throwError(`expected ${what}, found ${found}`);
  }

  private accept(token: string): boolean {
    this.gobbleSpaces();
    const isThere = this.expr.startsWith(token, this.index);
    if (isThere) this.index += token.length;
    return isThere;
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.index;
    const found = pattern.exec(this.expr)?.[0];
    this.index += found?.length ?? 0;
    return found;
  }

  private nested<T>(kind: "parentheses" | "operators", parse: () => T): T {
    if (++this.depth[kind] > MAX_NESTING) {
      throw errorAt(
        this.text,
        this.index,
        `a formula may nest ${MAX_NESTING} levels deep, got more`,
        RangeError,
      );
    }
    const result = parse();
    this.depth[kind]--;
    return result;
  }

  /** jsep parses both branches of `?:` through here, just after the `?` or the `:`. */
  override gobbleExpression(): Expression {
    const parse = (): Expression => super.gobbleExpression() as Expression;
    return /[?:]/.test(this.expr.charAt(this.index - 1)) ? this.nested("operators", parse) : parse();
  }

  override gobbleBinaryOp(): string | false {
    const operator = super.gobbleBinaryOp();
    if (!operator || BINARY_OPERATORS.includes(operator)) return operator;
    this.index -= operator.length;
    this.throwError(`unknown operator ${operator}${operator === "^" ? " (write ** for a power)" : ""}`);
  }

  /** A power is part of the token, so that a sign before it applies to all of it. */
  override gobbleToken(): Expression {
    this.gobbleSpaces();
    if (/[-+!]/.test(this.char)) return this.nested("operators", () => super.gobbleToken() as Expression);
    const left = /[\d.(]/.test(this.char) ? (super.gobbleToken() as Expression) : this.nameOrCall();
    if (left.type === "Literal" && Number.isNaN(left.value)) this.expected("a number");
    if (!this.accept("**")) return left;
    return {
      type: "BinaryExpression",
      operator: "**",
      left,
      right: this.nested("operators", () => this.gobbleToken()),
    };
  }

  /** Formulas have no members or indexing. */
  override gobbleTokenProperty(node: Expression): Expression {
    return node;
  }

  override gobbleGroup(): Expression {
    this.index++;
    const inner = this.nested("parentheses", () => this.gobbleExpression());
    return this.accept(")") ? inner : this.expected('an operator or ")"');
  }

  /** No name is reserved, not even `this` or `null`. */
  private nameOrCall(): Expression {
    const position = this.index;
    const name = this.match(NAME) ?? this.expected('a number, a name or "("');
    if (!this.accept("(")) return { type: "Identifier", name };
    const operands: Expression[] = [];
    if (!this.accept(")")) {
      do operands.push(this.nested("parentheses", () => this.gobbleExpression()));
      while (this.accept(","));
      if (!this.accept(")")) this.expected('an operator, "," or ")"');
    }
    return { type: "CallExpression", name, arguments: operands, position };
  }

  statements(): Syntax {
    const assignments: Syntax["assignments"] = [];
    for (;;) {
      this.gobbleSpaces();
      const start = this.index;
      const name = this.match(NAME);
      if (name === undefined || this.match(EQUALS) === undefined) {
        this.index = start;
        break;
      }
      assignments.push([name, this.gobbleExpression()]);
      if (!this.accept(";")) this.expected('an operator, or ";" and the expression that gives the result');
    }
    const result = this.gobbleExpression();
    const isClosed = this.accept(";");
    this.gobbleSpaces();
    if (this.index < this.expr.length)
      this.expected(
        isClosed ? "the end, as only assignments come before the result" : "an operator or the end",
      );
    return { assignments, result };
  }
}

export function parse(text: string): Syntax {
  if (text.length > MAX_LENGTH)
    throw new RangeError(`fuse: a formula may have ${MAX_LENGTH} characters, got ${text.length}`);
  return new Parser(text).statements();
}
