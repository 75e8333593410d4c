// Echoes stdin with one write a line, and does nothing else.
const encoder = new TextEncoder();
for (const line of (await new Response(Deno.stdin.readable).text()).split("\n")) {
  Deno.stdout.writeSync(encoder.encode(`${line}\n`));
}
