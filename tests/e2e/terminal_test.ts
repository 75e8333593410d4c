import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { processTest, type Sandbox } from "../support/process.ts";

interface Terminal extends Sandbox {
  tmux(args: string): Promise<string>;
  /** Waits until the screen shows a text, and returns all that it shows. */
  shows(text: string): Promise<string>;
}

/** Runs `command` in a real 80 × 24 terminal, which says afterwards whether its modes are back. */
function terminalTest(name: string, command: string, test: (terminal: Terminal) => Promise<void>) {
  processTest(name, async (sandbox) => {
    const tmux = async (args: string) =>
      (await sandbox.sh(`tmux -u -f /dev/null -S socket ${args}`)).stdout;
    const shows = async (text: string) => {
      for (let tries = 0;; tries++) {
        const screen = await tmux("capture-pane -p");
        if (screen.includes(text)) return screen;
        assert(tries < 600, `"${text}" never showed on:\n${screen}`);
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    };
    await Deno.writeTextFile(
      `${sandbox.dir}/session.sh`,
      `modes=$(stty -g); ${command}; status=$?
       [ "$modes" = "$(stty -g)" ] && echo "restored, status $status"; sleep 60`,
    );
    await tmux("new-session -d -x 80 -y 24 'bash session.sh'");
    try {
      await test({ ...sandbox, tmux, shows });
    } finally {
      await tmux("kill-server");
    }
  }, "tmux");
}

const park = (flags = "") => `sh -c 'echo $$ > pid; exec deno run ${flags} $CLI park --seed 1'`;

async function assertRestored({ tmux, shows }: Terminal, status: number) {
  const screen = await shows(`restored, status ${status}`);
  assertEquals(await tmux("display -p '#{alternate_on}#{cursor_flag}#{wrap_flag}'"), "011\n");
  return screen;
}

terminalTest(
  "the park is played by keys, follows a resize, and quits",
  park(),
  async (terminal) => {
    const { tmux, shows } = terminal;
    await shows("Welcome");
    await tmux("send-keys Space Right Down PgDn KP5 h");
    await shows("South map (30, 12)");
    await tmux("resize-window -x 140 -y 45");
    await shows("Quit game");
    await tmux("send-keys q q");
    assertStringIncludes(await assertRestored(terminal, 0), "You hand in your keys");
  },
);

terminalTest("the terminal is restored after Ctrl-C", park(), async (terminal) => {
  await terminal.shows("Welcome");
  await terminal.tmux("send-keys C-c");
  await assertRestored(terminal, 130);
});

terminalTest("the terminal is restored after SIGTERM", park(), async (terminal) => {
  await terminal.shows("Welcome");
  await terminal.sh("kill -TERM $(cat pid)");
  await assertRestored(terminal, 143);
});

const SABOTAGE = `echo 'const size = Deno.consoleSize; let calls = 0;
  Deno.consoleSize = () => { if (++calls > 1) throw new Error("sabotage"); return size(); };' > fault.js`;

terminalTest(
  "the terminal is restored after an internal error, with no stack trace",
  `${SABOTAGE}; ${park("--preload ./fault.js")}`,
  async (terminal) => {
    await terminal.shows("Welcome");
    await terminal.tmux("send-keys Space");
    const screen = await assertRestored(terminal, 1);
    assertEquals(screen.trim().split("\n")[0], "threefold: stopped by Error: sabotage");
    assertEquals(screen.includes(" at "), false);
  },
);

terminalTest(
  "at a terminal, a named file is read through Deno's own prompt",
  "cp $ROOT/data/battle.txt input.txt; deno run $CLI battle input.txt",
  async ({ tmux, shows }) => {
    await shows("Allow?");
    // Deno discards whatever is typed in the moment after it asks.
    await new Promise((resolve) => setTimeout(resolve, 1500));
    await tmux("send-keys y Enter");
    assertStringIncludes(await shows("restored, status 0"), "Logic took");
  },
);
