import { assertEquals } from "@std/assert";
import { Buffer } from "node:buffer";
import { pathToFileURL } from "node:url";
import { servePage } from "../../lib/shell/tasks/serve_page.ts";
import { assertAccessible, button, finish, type Site, type Tab, tap } from "./browser.ts";

const TITLE = '</title></script><img src="x"> & "co"';
const LAYOUT = `Title: ${TITLE}\n+-+-+\n|   |\n+-+-+\nopal\nDragons: <!--<script>\n`;

async function download(tab: Tab, label: string, path: string) {
  const [file] = await Promise.all([tab.waitForEvent("download"), tap(tab, label)]);
  await file.saveAs(path);
}

export const steps = {
  async "a downloaded page opens its level offline or hosted, and can be handed on"(site: Site) {
    const teacher = await site.open();
    await tap(teacher, "Menu");
    const [chooser] = await Promise.all([
      teacher.waitForEvent("filechooser"),
      tap(teacher, "Open file"),
    ]);
    await chooser.setFiles({ name: "mine.txt", mimeType: "", buffer: Buffer.from(LAYOUT) });
    await button(teacher, "Ordeal").waitFor();
    await assertAccessible(teacher);
    for (const label of ["Ordeal", "Start", "Rest", "Menu", "Share"]) await tap(teacher, label);
    await teacher.getByText("opens only on this device").waitFor();
    await assertAccessible(teacher);
    const folder = `${site.folder}/handout`;
    await download(teacher, "Download as a page", `${folder}/level.html`);
    await finish(teacher);

    const url = pathToFileURL(`${folder}/level.html`).href;
    const student = await site.open("", { offline: true }, url);
    await student.getByRole("dialog", { name: TITLE }).waitFor();
    await tap(student, "Check");
    await student.getByText("the planner won").waitFor();
    for (const label of ["Done", "Start", "Rest"]) await tap(student, label);
    await student.waitForURL(/#mytemple/);
    await student.goto("about:blank").then(() => student.goto(url));
    await student.getByText("2 left").waitFor();
    for (const label of ["Menu", "Share"]) await tap(student, label);
    await download(student, "Download replay as a page", `${folder}/index.html`);
    await finish(student);

    const host = servePage(folder, 0, "/course/");
    const marker = await site.open("", {}, host.url);
    await marker.getByRole("heading", { name: "Replay" }).waitFor();
    assertEquals([await marker.title(), await marker.locator("img").count()], [TITLE, 0]);
    assertEquals(await marker.locator("link[rel=manifest]").count(), 0);
    await finish(marker);
    await host.server.shutdown();
  },
};
