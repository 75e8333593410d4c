// Bundles the program into one file: .build/threefold.js, or the path that is given.
import config from "../../deno.json" with { type: "json" };

// Deno can run only the CommonJS builds of fp-ts and io-ts, but the bundler takes their ES modules
// and drops what is unused, so that the bundle starts sooner.
const AS_MODULES = [["fp-ts", "Either"], ["fp-ts", "Option"], ["fp-ts", "function"], [
  "io-ts",
  "Decoder",
]] as const;

const root = new URL("../../", import.meta.url);
const imports = Object.fromEntries([
  ...Object.entries(config.imports).map(([name, target]) => [name, new URL(target, root).href]),
  ...AS_MODULES.map((
    [name, file],
  ) => [`${name}/lib/${file}.js`, `${config.imports[name]}/es6/${file}.js`]),
]);

const scratch = Deno.makeTempDirSync({ prefix: "threefold-build-" });
try {
  Deno.writeTextFileSync(`${scratch}/imports.json`, JSON.stringify({ imports }));
  // The lock is a copy, which the bundler may rewrite for the import map without harm.
  const lock = await Deno.readTextFile(new URL("deno.lock", root)).catch(() => undefined);
  if (lock !== undefined) Deno.writeTextFileSync(`${scratch}/deno.lock`, lock);
  const output = Deno.args[0] ?? ".build/threefold.js";
  const resolution = [`--import-map=${scratch}/imports.json`, `--lock=${scratch}/deno.lock`];
  const args = ["bundle", "--minify", ...resolution, "--output", output, "cli.ts"];
  Deno.exitCode = (await new Deno.Command(Deno.execPath(), { args }).spawn().status).code;
} finally {
  Deno.removeSync(scratch, { recursive: true });
}
