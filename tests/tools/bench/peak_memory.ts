// Preloaded into a measured process: prints its peak resident memory, in KiB, as it exits.
// getrusage would not do, as its peak starts from that of the parent process.
addEventListener("unload", () => {
  console.error(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync("/proc/self/status"))?.[1]);
});
