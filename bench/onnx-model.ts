import { createRequire } from "node:module";

const FLOAT = 1;
const DOUBLE = 11;

/**
 * An ONNX model (opset 22) of one operator, given each input's shape. The result has the shape of the first.
 * The field numbers are those of onnx.proto.
 */
export function oneNodeModel(
  operator: string,
  shapes: Record<string, number[]>,
  width: "f64" | "f32",
): Uint8Array {
  const { Writer } = createRequire(import.meta.url)("protobufjs/minimal");
  const writer = Writer.create();
  const integer = (field: number, value: number): void => writer.uint32(field << 3).uint32(value);
  const text = (field: number, value: string): void => writer.uint32((field << 3) | 2).string(value);
  const message = (field: number, fill: () => void): void => {
    writer.uint32((field << 3) | 2).fork();
    fill();
    writer.ldelim();
  };
  const tensorType = (shape: number[]): void => {
    integer(1, width === "f32" ? FLOAT : DOUBLE);
    message(2, () => shape.forEach((length) => message(1, () => integer(1, length))));
  };
  const value = (field: number, name: string, shape: number[]): void =>
    message(field, () => {
      text(1, name);
      message(2, () => message(1, () => tensorType(shape)));
    });

  const inputs = Object.keys(shapes);
  integer(1, 10);
  message(7, () => {
    message(1, () => {
      for (const name of inputs) text(1, name);
      text(2, "out");
      text(4, operator);
    });
    text(2, operator);
    for (const name of inputs) value(11, name, shapes[name]);
    value(12, "out", shapes[inputs[0]]);
  });
  message(8, () => integer(2, 22));
  return Uint8Array.from(writer.finish());
}
