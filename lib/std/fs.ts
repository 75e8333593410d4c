// Stands in for jsr:@std/fs: the one function that this project calls, over Deno's own.

/** Makes a folder and its parents, unless it is there already. */
export async function ensureDir(dir: string | URL): Promise<void> {
  await Deno.mkdir(dir, { recursive: true });
}
