import { expect, test } from "vitest";
import * as root from "lanemath";
import { facts } from "../tools/facts/index.ts";

/** Exports that are not element-wise functions, and the files that test them. */
const TESTED_ELSEWHERE = {
  norm: "norm.test.js",
  rnorm: "norm.test.js",
  strided: "calling-rules.test.js",
};

test("every export of the root has a row of facts or tests of its own", () => {
  const known = [
    ...facts.filter((fact) => !fact.entry).map((fact) => fact.name),
    ...Object.keys(TESTED_ELSEWHERE),
  ];
  expect(Object.keys(root).toSorted()).toEqual(known.toSorted());
});
