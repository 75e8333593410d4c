import { assertEquals } from "@std/assert";
import { doesEverything } from "../support/installed.ts";
import { CLONE, processTest } from "../support/process.ts";

processTest(
  "deno task install gives a whole threefold that outlives the clone",
  async (sandbox) => {
    const { status, stderr } = await sandbox.sh(
      `${CLONE}; export DENO_INSTALL_ROOT=$PWD/home; (cd checkout; deno task install); rm -rf checkout`,
    );
    assertEquals(status, 0, stderr);
    await doesEverything(sandbox);
  },
  "git",
);
