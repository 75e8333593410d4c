// Bundles the program into one file: .build/threefold.js, or the path that is given.
import config from "../../../deno.json" with { type: "json" };

// Deno can run only the CommonJS builds of fp-ts and io-ts, but the bundler takes their ES modules
// and drops what is unused, so that the bundle starts sooner.
const AS_MODULES = [["fp-ts", "Either"], ["fp-ts", "Option"], ["fp-ts", "function"], [
  "io-ts",
  "Decoder",
]] as const;

const root = new URL("../../../", import.meta.url);
const imports = Object.fromEntries([
  ...Object.entries(config.imports).map(([name, target]) => [name, new URL(target, root).href]),
  [new URL("lib/shell/worker_url.ts", root).href, "./worker_url.js"],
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
  const bundle = async (entry: string, file: string) => {
    const args = ["bundle", "--minify", ...resolution, "--output", file, entry];
    const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
    if (!success) throw new Error(`Could not bundle ${entry}`);
  };
  // One file has no second module for a worker to start from, so it carries that as text.
  await bundle("lib/shell/worker.ts", `${scratch}/worker.js`);
  const code = JSON.stringify(Deno.readTextFileSync(`${scratch}/worker.js`));
  Deno.writeTextFileSync(
    `${scratch}/worker_url.js`,
    `export const workerUrl = () => URL.createObjectURL(new Blob([${code}], { type: "text/javascript" }));`,
  );
  await bundle("cli.ts", output);
  // The bundler leaves regular expressions as they are, and one character past ASCII makes V8
  // convert the whole file to two bytes a character on every start.
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  Deno.writeTextFileSync(output, Deno.readTextFileSync(output).replace(/[\x80-\uffff]/g, escaped));
} finally {
  Deno.removeSync(scratch, { recursive: true });
}
