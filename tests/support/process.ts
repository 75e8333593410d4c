import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const CLI = `${ROOT}cli.ts`;

/** Makes `checkout`, a clone of the working tree as it would be committed. */
export const CLONE =
  `set -e; mkdir origin; (cd $ROOT; tar -c --exclude=.git --exclude=.build .) | tar -x -C origin
  (cd origin; git init -q; git add -A; git -c user.name=test -c user.email=test@example.com commit -qm test)
  git clone -q file://$PWD/origin checkout; rm -rf origin`;

export const mayRun = (["run", "read", "write", "env"] as const).every((name) =>
  Deno.permissions.querySync({ name }).state === "granted"
);

export interface Sandbox {
  dir: string;
  step: Deno.TestContext["step"];
  /** Runs bash in the folder, with `$CLI` and `$ROOT` set and this very Deno on the path. */
  sh(script: string): Promise<{ status: number; stdout: string; stderr: string }>;
}

export function isInstalled(program: string) {
  try {
    return new Deno.Command("bash", { args: ["-c", `command -v ${program}`] }).outputSync().success;
  } catch {
    return false;
  }
}

/** A test of real processes and files in an empty folder. Skipped without permissions, bash or `needs`. */
export function processTest(
  name: string,
  test: (sandbox: Sandbox) => Promise<void>,
  needs = "bash",
) {
  Deno.test(name, { ignore: !mayRun || !isInstalled(needs) }, async (context) => {
    const dir = await Deno.makeTempDir({ prefix: "threefold-test-" });
    const PATH = `${Deno.execPath().replace(/\/[^/]*$/, "")}:${Deno.env.get("PATH")}`;
    const sh = async (script: string) => {
      const env = { CLI, ROOT, PATH, NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1" };
      const { code, stdout, stderr } = await new Deno.Command("bash", {
        args: ["-c", script],
        cwd: dir,
        env,
        stdin: "null",
      }).output();
      const decoder = new TextDecoder();
      return { status: code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
    };
    try {
      await test({ dir, sh, step: context.step.bind(context) });
    } finally {
      await Deno.remove(dir, { recursive: true });
    }
  });
}
