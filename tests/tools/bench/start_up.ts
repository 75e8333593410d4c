import { CLI, deno, race, releaseCli, shell, target, targetsHeading } from "./measure.ts";

const BATTLE = ["battle", "data/battle.txt"];
const STARTS = [BATTLE, ["temple", "--seed", "1"], ["park", "--seed", "1"]];
/** As `deno task install` has it: Deno then reads only the modules that a command uses. */
const LAZY = "--unstable-lazy-dynamic-imports";

export function benchStartUp(scratch: string) {
  const [release, bundle] = [releaseCli(scratch), `${scratch}/threefold.js`];
  const releaseBundle = release.replace(/cli\.ts$/, ".build/threefold.js");
  deno("task", "build", bundle);
  shell(`cd "$(dirname "${release}")" && "$0" task build`);
  Deno.writeTextFileSync(`${scratch}/empty.ts`, "");
  const job = (...args: string[]) => () => deno("run", "-R", ...args);

  const ms = race({
    empty: () => deno("run", `${scratch}/empty.ts`),
    bundle: job(bundle, ...BATTLE),
    source: job(CLI, ...BATTLE),
  }, 61);
  targetsHeading("Start-up, a battle of 10 attacks");
  target("Bundle / an empty script", [ms.bundle, ms.empty, "ms"], "at most", 2);
  target("Source / an empty script", [ms.source, ms.empty, "ms"], "at most", 4);

  targetsHeading("Start-up, ours / the release's");
  for (const args of STARTS) {
    const ms = race({
      release: job(release, ...args),
      source: job(CLI, ...args),
      installed: job(LAZY, CLI, ...args),
      releaseBundle: job(releaseBundle, ...args),
      bundle: job(bundle, ...args),
    }, 21);
    target(`${args[0]}, from source`, [ms.source, ms.release, "ms"], "at most", 1.1);
    target(`${args[0]}, installed`, [ms.installed, ms.release, "ms"], "at most", 1.1);
    target(`${args[0]}, bundled`, [ms.bundle, ms.releaseBundle, "ms"], "at most", 1.1);
  }
}
