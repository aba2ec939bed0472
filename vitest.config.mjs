import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/*.test.js"],
    maxWorkers: "100%",
    testTimeout: 120_000,
    // Tests run the built package as Node loads it.
    server: { deps: { external: [/build\/dist/] } },
  },
});
