// Bundles each test file into the folder given, since Node cannot load the client's sources as they are.
import { build } from "esbuild";

await build({
  entryPoints: ["tests/*.test.ts"],
  outdir: process.argv[2],
  outExtension: { ".js": ".mjs" },
  loader: { ".ftl": "text" },
  platform: "node",
  format: "esm",
  bundle: true,
  sourcemap: "inline",
});
