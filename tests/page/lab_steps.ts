import { assertEquals, assertStringIncludes } from "@std/assert";
import { run } from "../support/memory_shell.ts";
import { assertAccessible, button, finish, type Site, SIZES, tap } from "./browser.ts";

const SMALL = "#lab?seed=1&runs=2&turns=60&add=velociraptor=8@20&v=1";

export const steps = {
  async "the lab opens on a question, with its chart and first slider in view"(site: Site) {
    const tab = await site.open("#lab");
    await tab.getByRole("heading", { name: "How far may a velociraptor see" }).waitFor();
    await tab.locator(".curve").first().waitFor({ state: "attached" });
    const { y, height } = (await tab.getByRole("slider").first().boundingBox())!;
    assertEquals(y + height <= SIZES.phone.height, true);
    assertEquals(await tab.evaluate("document.documentElement.scrollWidth"), SIZES.phone.width);
    await finish(tab);
  },

  async "the lab sweeps a rule, keeps it in its link, gives the CSV and opens a run"(site: Site) {
    const tab = await site.open(SMALL, { colorScheme: "dark" });
    await tab.getByText("The herd lasts in 2 of 2 runs").waitFor();
    await tap(tab, "Change a rule");
    await tab.getByLabel("Search").fill("raptor speed");
    await assertAccessible(tab);
    await tap(tab, /^Velociraptor speed/);
    const card = tab.getByRole("group", { name: "Velociraptor speed", exact: true });
    await card.getByRole("slider").press("ArrowRight");
    await tab.locator(".ghost").first().waitFor({ state: "attached" });
    await card.getByLabel("From turn").fill("25");
    await tab.keyboard.press("Enter");
    await tap(tab, "Sweep");
    await tab.reload();
    const survival = tab.getByRole("region", { name: "Survival" });
    const [download] = await Promise.all([
      tab.waitForEvent("download"),
      survival.getByRole("button", { name: "Download CSV" }).click(),
    ]);
    const command = (await survival.locator("code").textContent())!;
    assertStringIncludes(command, "--vary species.velociraptor.speed=1..6:1@25");
    assertEquals(await card.getByLabel("Value").inputValue(), "2");
    assertEquals(
      Deno.readTextFileSync(await download.path()),
      (await run(command.replace("threefold ", ""))).stdout,
    );
    await assertAccessible(tab);
    await tap(tab, /^Seed 2/);
    await tab.getByRole("dialog", { name: "Lab run, seed 2" }).waitFor();
    await tap(tab, "Close");
    await tab.getByRole("link", { name: "Back to the lab" }).click();
    await card.waitFor();
    await finish(tab);
  },

  async "the lab marks each species that it releases with its own count"(site: Site) {
    const tab = await site.open(`${SMALL}&add=rex=2@20`);
    assertEquals(await tab.locator(".mark").textContent(), "+8+2");
    await finish(tab);
  },

  async "a stranger's text in a lab link stays text, and reaches no command"(site: Site) {
    const tab = await site.open(`${SMALL}&set=species.velociraptor.attacks=<hr>$(id)`);
    await tab.getByRole("alert").getByText("<hr>$(id)").waitFor();
    assertEquals(await button(tab, "Copy command").count(), 0);
    await assertAccessible(tab);
    await finish(tab);
  },
};
