import { assert, assertEquals } from "@std/assert";
import { processTest, type Sandbox } from "./process.ts";

interface Terminal extends Sandbox {
  tmux(args: string): Promise<string>;
  /** Waits until the screen shows a text, and returns all that it shows. */
  shows(text: string): Promise<string>;
}

/** Runs `command` in a real 80 × 24 terminal, which says afterwards whether its modes are back. */
export function terminalTest(
  name: string,
  command: string,
  test: (terminal: Terminal) => Promise<void>,
) {
  processTest(name, async (sandbox) => {
    const tmux = async (args: string) =>
      (await sandbox.sh(`tmux -u -f /dev/null -S socket ${args}`)).stdout;
    const shows = async (text: string) => {
      for (let tries = 0;; tries++) {
        const screen = await tmux("capture-pane -p -J");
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

export async function assertRestored({ tmux, shows }: Terminal, status: number) {
  const screen = await shows(`restored, status ${status}`);
  assertEquals(await tmux("display -p '#{alternate_on}#{cursor_flag}#{wrap_flag}'"), "011\n");
  return screen;
}
