import { assertEquals, assertStringIncludes } from "@std/assert";
import { cpSync } from "node:fs";
import type { Page } from "playwright-core";
import { BROWSER_TEST } from "../../lib/page/html.ts";
import { servePage } from "../../lib/shell/tasks/serve_page.ts";
import { assertAccessible, button, finish, type Site, tap, watched } from "./browser.ts";
import { stored, storedSave } from "./taps.ts";

const hasShields = (tab: Page, count: number) =>
  tab.getByRole("img", { name: `${count} of 5 Shields` }).waitFor();

async function begin(tab: Page) {
  for (const name of ["Start", "Shield"]) await tap(tab, name);
  await hasShields(tab, 4);
}

const REFUSALS = {
  refused:
    `Object.defineProperty(globalThis, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`,
  full:
    `for (let size = 2 ** 22, key = 0; size >= 1;) try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }`,
};

async function downloaded(tab: Page, label: string) {
  const [download] = await Promise.all([tab.waitForEvent("download"), tap(tab, label)]);
  return await download.path();
}

/** As on an iPhone, a file comes only through an input that is in the document. */
async function pick(tab: Page, label: string, path: string) {
  await tap(tab, "Menu");
  const [chooser] = await Promise.all([tab.waitForEvent("filechooser"), tap(tab, label)]);
  assertEquals(await chooser.element().evaluate((input) => input.isConnected), true);
  await chooser.setFiles(path);
}

export const steps = {
  async "a reload, Back and Forward lose nothing"(site: Site) {
    const tab = await site.open();
    await tab.goto(`${site.url}#deal/7`);
    await begin(tab);
    await tab.reload();
    await hasShields(tab, 4);
    await tab.goBack();
    await tab.getByRole("link", { name: "Continue Deal, seed 7" }).waitFor();
    await tab.goForward();
    await hasShields(tab, 4);
    await finish(tab);
  },

  async "Back closes a sheet, a notice shows above it, and Home is found where it was left"(
    site: Site,
  ) {
    const tab = await site.open();
    const scrolled = () => tab.evaluate<number>("scrollY");
    const tile = tab.locator('a[href="#round"]');
    await tile.scrollIntoViewIfNeeded();
    const place = await scrolled();
    await tile.click();
    assertEquals([place > 500, await scrolled()], [true, 0]);
    await tab.goBack();
    assertEquals(await scrolled(), place);

    await tab.goto(`${site.url}#deal/7`);
    await begin(tab);
    await tab.evaluate("navigator.clipboard.writeText = () => Promise.reject()");
    for (const name of ["Menu", "Share", "Copy game link"]) await tap(tab, name);
    await tab.getByRole("textbox", { name: "Text to copy" }).click();
    await tab.goBack();
    await tab.getByRole("dialog").waitFor({ state: "detached" });
    await hasShields(tab, 4);
    for (const name of ["Dismiss", "Menu", "Close"]) await tap(tab, name);
    await tab.waitForFunction(() => !Reflect.get(globalThis, "history").state.isSheet);
    await tab.goBack();
    await tab.getByRole("link", { name: /^My games/ }).waitFor();
    await finish(tab);
  },

  async "a second tab never overwrites a newer game"(site: Site) {
    const first = await site.open("#deal/7");
    await begin(first);
    const second = watched(await first.context().newPage(), site.url);
    await second.goto(first.url());
    for (const _ of [1, 2]) await second.keyboard.press("s");
    const { hash } = new URL(first.url());
    await hasShields(second, 2);
    await first.waitForFunction(
      () => Object.values(localStorage).some((text) => text.endsWith('"length":21}\n')),
    );
    for (const key of ["t", "y"]) await first.keyboard.press(key);
    await first.waitForURL((url) => url.hash.startsWith(`${hash}-`));
    assertStringIncludes((await storedSave(second))!, '"shields":2');
    await finish(first);
  },

  async "with storage refused or full it plays, says so once, and offers the download"(site: Site) {
    for (const script of Object.values(REFUSALS)) {
      const tab = await site.open();
      await tab.evaluate(script);
      await tab.goto(`${site.url}#deal/7`);
      await begin(tab);
      await assertAccessible(tab);
      const save = await downloaded(tab, "Download save");
      assertStringIncludes(Deno.readTextFileSync(save), '"shields":4');
      for (const name of ["Dismiss", "Shield"]) await tap(tab, name);
      await tab.goBack();
      await tab.getByRole("link", { name: /^Continue/ }).click();
      await hasShields(tab, 3);
      assertEquals(await button(tab, "Dismiss").count(), 0);
      await finish(tab);
    }
  },

  async "where storage may be cleared, Home offers an export that brings it back"(site: Site) {
    const tab = await site.open();
    await tab.evaluate("globalThis.asked = 0; navigator.storage.persist = async () => ++asked < 0");
    await tab.goto(`${site.url}#deal/7`);
    await button(tab, "Start").waitFor();
    assertEquals(await tab.evaluate("asked"), 0);
    await begin(tab);
    await tab.goBack();
    await tab.getByText("This browser may clear your games").waitFor();
    await assertAccessible(tab);
    assertEquals(await tab.evaluate("asked"), 1);
    const exported = await downloaded(tab, "Export");
    // The same file twice, through the same input.
    for (const _ of [1, 2]) {
      await tab.evaluate(
        `localStorage.clear(); document.dispatchEvent(new Event("visibilitychange"))`,
      );
      await button(tab, "Export").waitFor({ state: "detached" });
      await pick(tab, "Import progress", exported);
      await tab.getByRole("link", { name: "Continue Deal, seed 7" }).waitFor();
      await tap(tab, "Dismiss");
    }
    await tab.addInitScript("navigator.storage.persist = async () => globalThis.granted = true");
    await tab.reload();
    await tab.waitForFunction("globalThis.granted");
    assertEquals(await button(tab, "Export").count(), 0);
    await finish(tab);
  },

  async "a game in play outlives its storage being cleared"(site: Site) {
    const tab = await site.open("#deal/7");
    await begin(tab);
    await tab.evaluate("localStorage.clear()");
    await tap(tab, "Shield");
    await hasShields(tab, 3);
    await tab.reload();
    await hasShields(tab, 3);
    await finish(tab);
  },

  async "an old browser is told which ones work, and nothing runs"(site: Site) {
    const tab = await site.open("", { bypassCSP: true });
    const notice = tab.getByText("too old for Threefold");
    assertEquals(await notice.isVisible(), false);
    const html = Deno.readTextFileSync(`${site.folder}/index.html`);
    await tab.goto("about:blank");
    await tab.setContent(html.replaceAll(BROWSER_TEST, "(color: unheard-of(red))"));
    assertEquals(await tab.locator("body").innerText(), await notice.innerText());
    assertEquals(await notice.isVisible(), true);
    await finish(tab);
  },

  async "a hosted copy has PNG icons of the sizes that it states"(site: Site) {
    const { server, url } = servePage(site.folder, 0, "/games/");
    const tab = await site.open("", { serviceWorkers: "block" }, url);
    const linked = async (rel: string) =>
      url + await tab.locator(`link[rel=${rel}]`).getAttribute("href");
    const { icons } = await (await fetch(await linked("manifest"))).json();
    const stated = [{ src: await linked("apple-touch-icon"), sizes: "180x180" }, ...icons];
    for (const { src, sizes } of stated) {
      const drawn = `{ const image = new Image(); image.src = "${src}";
        image.decode().then(() => image.width + "x" + image.height) }`;
      assertEquals(await tab.evaluate(drawn), sizes);
    }
    assertEquals(stated.length, 3);
    await finish(tab);
    await server.shutdown();
  },

  async "a damaged record is set aside"(site: Site) {
    const tab = await site.open();
    await tab.evaluate(`localStorage["threefold/save.deal.7.json"] = "{"`);
    await tab.reload();
    await tab.getByText("Set aside").waitFor();
    assertEquals(await stored(tab, "save.deal.7.json.damaged"), "{");
    await finish(tab);
  },

  async "a hosted copy in a subfolder works offline, and takes a new version"(site: Site) {
    const folder = `${site.folder}/hosted`;
    const publish = (version: string) => {
      cpSync("data/site", folder, { recursive: true });
      for (const name of ["index.html", "service_worker.js"]) {
        const text = Deno.readTextFileSync(`${site.folder}/${name}`);
        Deno.writeTextFileSync(
          `${folder}/${name}`,
          text.replace('<html lang="en"', `$& id="${version}"`).replace(
            'VERSION = "',
            `$&${version}`,
          ),
        );
      }
    };
    publish("old");
    const { server, url } = servePage(folder, 0, "/games/threefold/");
    const tab = await site.open("#deal/7", {}, url);
    await begin(tab);
    await tab.waitForFunction("navigator.serviceWorker.controller");
    publish("new");
    await tab.evaluate(`new Promise((done) => {
      navigator.serviceWorker.oncontrollerchange = done;
      navigator.serviceWorker.ready.then((worker) => worker.update());
    }).then(() => {})`);
    await server.shutdown();
    await tab.reload();
    await hasShields(tab, 4);
    assertEquals(await tab.locator("html#new").count(), 1);
    await finish(tab);
  },
};
