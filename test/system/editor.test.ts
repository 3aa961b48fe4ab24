import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { rasterise } from "../../src/io/png.ts";
import { CONFIG, finishedJob } from "../edit/books.ts";
import { hashOf, ids, start, text } from "../run/jobs.ts";
import { useChromium } from "../support/chromium.ts";
import { puzzlepress } from "../support/cli.ts";

const browser = useChromium();
const MARKUP = `<img src=x> & "Co"`;

async function edit(out: string) {
  const server = start(["edit", out, "--no-open"]);
  await server.says("Ctrl-C");
  const [url] = server.output.stdout.split("\n");
  const page = await browser().newPage({
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
  });
  page.setDefaultTimeout(120_000);
  const strays: string[] = [];
  page.on(
    "request",
    (it) => it.url().startsWith(url) || /^(blob|data):/.test(it.url()) || strays.push(it.url()),
  );
  page.on("pageerror", (error) => strays.push(error.message));
  await page.goto(url);
  return { server, url, page, strays };
}

/** The share of a page's pixels that are dark in one picture and light in the other. */
function difference(...files: Uint8Array[]) {
  const [a, b] = files.map((file) => PNG.sync.read(Buffer.from(file)).data);
  let count = 0;
  for (let at = 0; at < a.length; at += 4) if (Math.abs(a[at] - b[at]) > 200) count++;
  return count / (a.length / 4);
}

test("a book is changed in the browser, outlasts a kill, and prints what the command line does", async () => {
  const { folder, file, out } = await finishedJob();
  const before = ids(out);
  const first = await edit(out);
  let { page } = first;
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const sees = (words: string | RegExp) => page.getByText(words).first().waitFor();
  const hasFocus = (it: Locator) => it.and(page.locator(":focus")).waitFor();
  const isInSight = (selector: string) =>
    page.waitForFunction(
      `document.querySelector("${selector}")?.getBoundingClientRect().bottom <= innerHeight`,
    );

  await sees("No PDFs yet");
  await field("Title").fill(MARKUP);
  await page.locator("[data-page='1']", { hasText: "<img src=x>" }).waitFor();
  await field("Trim size").fill("2x2");
  await page.locator("[aria-invalid=true] ~ .fault", { hasText: "4 to 24 inches" }).waitFor();
  await button("Discard").click();
  await hasFocus(field("Trim size"));
  expect(await field("Trim size").inputValue()).toBe("6x9");

  // Nothing is blocked before its cost has been shown.
  await field("Word to block").fill("zebra");
  await sees("No puzzle holds “zebra”");
  await page.route("**/holders?*", () => {});
  await field("Word to block").fill("zebras");
  await page.keyboard.press("Enter");

  // A refusal is told even when its field has gone.
  await field("Author").fill("漢");
  await field("Go to puzzle").fill("3");
  await page.keyboard.press("Enter");
  await sees("It has exactly one solution");
  await sees(/Your change was not saved.*lacks/);
  await button("Replace this puzzle").click();
  await sees("Replaced puzzle 3");
  await page.getByText(before[2]).waitFor({ state: "detached" });
  await page.keyboard.press("Control+z");
  await sees(before[2]);

  await field("Go to puzzle").fill("1");
  await page.keyboard.press("Enter");
  await hasFocus(page.getByRole("heading", { name: "Puzzle 1" }));
  await button("Puzzle 2").first().press("Enter");
  await hasFocus(page.getByRole("heading", { name: "Puzzle 2" }));
  expect(await field("Go to puzzle").inputValue()).toBe("2");
  await button(/^Other clues/)
    .first()
    .click();
  await page.locator(".offers button").first().waitFor();
  await isInSight(".offers");
  await page.locator(".offers button").first().click();
  await sees("edited");
  await field("Caption").fill("Soon gone");
  await sees("All changes saved");
  await field("Caption").fill("");
  await sees("All changes saved");
  expect(text(out, "edits.csv")).not.toContain("Soon gone");
  await field("Caption").fill("Mind the thorns");
  await page.locator(".leaves .page", { hasText: "Mind the thorns" }).waitFor();
  await sees("All changes saved");
  const heard = await page.locator("body").ariaSnapshot();
  expect(heard.match(/- (button|textbox|combobox|checkbox|tab|link)\b(?! ").*/g)).toBeNull();

  await first.server.kill();
  await sees("The editor has stopped");
  await page.close();
  const { url, strays, server, ...second } = await edit(out);
  page = second.page;
  expect(await page.locator("h1").innerText()).toBe("<img src=x> & “Co”");
  expect(await button("Undo").getAttribute("title")).toBe("Changed the caption of puzzle 2");
  await button("Make the PDFs").click();
  await sees(/home.pdf was read back: 4 puzzles/);
  await sees("PDFs are up to date");
  await hasFocus(button("Make the PDFs"));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /home.pdf/ }).click(),
  ]);
  expect(readFileSync(await download.path()).equals(readFileSync(join(out, "home.pdf")))).toBe(
    true,
  );
  expect([...first.strays, ...strays]).toEqual([]);

  const ask = async (path: string) => (await fetch(url + path)).json();
  const number = (await ask("book")).puzzles[1].page;
  const shown = await rasterise((await ask(`page?page=${number}`)).svg, {
    fitTo: { mode: "width", value: 900 },
    background: "white",
  });
  const printed = (at: number) =>
    execFileSync("pdftoppm", [
      "-png",
      "-r",
      "150",
      "-f",
      `${at}`,
      "-l",
      `${at}`,
      join(out, "home.pdf"),
    ]);
  expect(difference(shown, printed(number))).toBeLessThan(0.002);
  expect(difference(shown, printed(number - 1))).toBeGreaterThan(0.01);

  await field("Zoom").selectOption("3");
  for (const [at, isOnRight] of [
    [2, false],
    [3, true],
  ]) {
    await field("Go to page").fill(`${at}`);
    await page.keyboard.press("Enter");
    await page.waitForFunction(`document.querySelector(".leaves").scrollLeft > 0 === ${isOnRight}`);
  }

  await page.getByRole("tab", { name: "Book" }).click();
  await field("Each puzzle's grade").uncheck();
  await sees("PDFs are out of date");
  await button("Undo").click();
  await sees("PDFs are up to date");

  await fetch(`${url}status?tab=another&sight=hidden`);
  await sees("open in another tab");
  await page.close();
  expect(await server.kill("SIGINT")).toMatchObject({ status: 0 });

  const made = ["home.pdf", "puzzles.jsonl"].map((name) => hashOf(out, name));
  expect(puzzlepress(["run", file, "--out", out]).status).toBe(0);
  expect(["home.pdf", "puzzles.jsonl"].map((name) => hashOf(out, name))).toEqual(made);
  expect(ids(out)).toEqual(before);
  expect(text(out)).toContain("Mind the thorns");
  expect(text(folder, "book.yaml")).toBe(CONFIG.replace("Garden", JSON.stringify(MARKUP)));
  expect(text(folder, "banned.txt")).toBe("Gun\r\n");
});
