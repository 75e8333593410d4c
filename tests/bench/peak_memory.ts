// Preloaded into a measured process: prints its peak resident memory, in KiB, as it exits.
import process from "node:process";

addEventListener("unload", () => console.error(String(process.resourceUsage().maxRSS)));
