import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/runtimes/*.test.js"],
    globalSetup: "test/runtimes/setup.js",
    testTimeout: 900_000,
    hookTimeout: 120_000,
    fileParallelism: false,
  },
});
