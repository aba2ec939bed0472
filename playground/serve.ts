/** Serves the playground on the loopback address, bundling its scripts at each load. */
import { context } from "esbuild";

const bundler = await context({
  entryPoints: ["playground/main.ts", "playground/timing-worker.ts"],
  bundle: true,
  format: "esm",
  outdir: "playground",
  write: false,
});
const { port } = await bundler.serve({ servedir: "playground", host: "127.0.0.1" });
console.error(`The playground is at http://127.0.0.1:${port}/`);
