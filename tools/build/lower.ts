/**
 * Turns the two things that kernels use and AssemblyScript lacks into what it has. Lines keep their numbers.
 *
 * A lane type becomes v128. A tuple of two vectors becomes its first element, with the second in a global that
 * `keepInRegister` later makes a local. That is sound because a tuple can only be returned, or else taken apart on
 * the spot: by destructuring, spreading or indexing the call that gives it.
 */
import MagicString from "magic-string";
import { Visitor, type ArrayAssignmentTarget, type ArrayPattern, type Expression, type Span } from "oxc-parser";
import { parseSource, tagOf } from "./syntax.ts";

/** A file that holds what lowered code calls, and the label of its global. */
export const SUPPORT_PATH = "tuples.ts";
export const CARRIER = "$tuples/carrier";
export const SUPPORT = `let carrier: v128 = i64x2(0, 0);
@global function __tuple(first: v128, second: v128): v128 { carrier = second; return first; }
@global function __second(): v128 { return carrier; }
@global function __secondOf(_first: v128): v128 { return carrier; }`;

export interface Lowered {
  text: string;
  /** The functions whose doc comment says `@noinline`. */
  outOfLine: string[];
}

export function lower(path: string, source: string): Lowered {
  const { program, declarations } = parseSource(path, source);
  const code = new MagicString(source);
  const textOf = ({ start, end }: Span): string => source.slice(start, end);

  function refuse(node: Span): never {
    const line = source.slice(0, node.start).split("\n").length;
    throw new Error(`${path}:${line}: a tuple must be returned or taken apart where it is made: ${textOf(node)}`);
  }

  function lowerTuple(node: Expression): void {
    if (node.type === "ParenthesizedExpression") return lowerTuple(node.expression);
    if (node.type === "ConditionalExpression") return [node.consequent, node.alternate].forEach(lowerTuple);
    if (node.type === "CallExpression") return;
    if (node.type !== "ArrayExpression" || node.elements.length !== 2) refuse(node);
    code.update(node.start, node.start + 1, "__tuple(").update(node.end - 1, node.end, ")");
  }

  /** `[a, b] = value` becomes `a = value, b = __second()`, which serves as a declaration and as an assignment. */
  function destructure(pattern: ArrayPattern | ArrayAssignmentTarget, value: Expression): void {
    const [first, second] = pattern.elements;
    if (!first || !second || pattern.elements.length > 2) refuse(pattern);
    lowerTuple(value);
    code.update(pattern.start, pattern.end, textOf(first));
    code.appendRight(value.end, `, ${textOf(second)} = __second()`);
  }

  let returnsTuple = false;
  new Visitor({
    FunctionDeclaration({ returnType }) {
      const type = returnType?.typeAnnotation;
      returnsTuple = type?.type === "TSTupleType";
      if (returnsTuple) code.update(type!.start, type!.end, "v128");
    },
    ReturnStatement: ({ argument }) => void (returnsTuple && lowerTuple(argument!)),
    VariableDeclarator: ({ id, init }) => void (id.type === "ArrayPattern" && destructure(id, init!)),
    AssignmentExpression: ({ left, right }) => void (left.type === "ArrayPattern" && destructure(left, right)),
    SpreadElement({ start, argument }) {
      lowerTuple(argument);
      code.remove(start, argument.start).appendRight(argument.end, ", __second()");
    },
    MemberExpression({ computed, object, property, end }) {
      if (!computed) return;
      lowerTuple(object);
      const isSecond = textOf(property) === "1";
      if (isSecond) code.appendLeft(object.start, "__secondOf(");
      code.update(object.end, end, isSecond ? ")" : " ");
    },
    TSTypeAliasDeclaration({ typeAnnotation: type }) {
      if (type.type !== "TSTypeReference" || type.typeArguments) code.update(type.start, type.end, "v128");
    },
  }).visit(program);

  const outOfLine = declarations.flatMap(({ node, doc }) =>
    node.type === "FunctionDeclaration" && tagOf(doc, "noinline") !== undefined ? [node.id!.name] : [],
  );
  return { text: code.toString(), outOfLine };
}
