import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { runJob } from "../../src/index.ts";
import { mazes, text } from "../run/jobs.ts";
import { useChromium } from "../support/chromium.ts";
import { ROOT, scratch } from "../support/cli.ts";

const browser = useChromium();

/** Opens a copy of the page, alone in its folder, and notes whatever else it asks for. */
async function open(out: string) {
  const copy = join(scratch(), "report.html");
  copyFileSync(join(out, "report.html"), copy);
  const page = await browser().newPage();
  const strays: string[] = [];
  page.on(
    "request",
    (request) => /report.html$|^data:/.test(request.url()) || strays.push(request.url()),
  );
  page.on("console", (message) => strays.push(message.text()));
  await page.goto(pathToFileURL(copy).href);
  return { page, strays };
}

test("the page shows the verdict, the grades and each puzzle, and markup in it stays text", async () => {
  const markup = `</title><img src=x><b id="x">&amp;'`;
  const words = text(join(ROOT, "configs/starter"), "words.csv").replace(
    /,.* .*/g,
    ",</text><img/src=x>",
  );
  const folder = scratch({ "words.csv": words });
  const sections = [
    mazes(3, { grade: "easy..hard", width: 16, height: 16, title: markup }),
    { kind: "crossword", count: 1, style: "freeform", words: "words.csv", use: 8 },
  ];
  await runJob(
    { title: markup, seed: markup, series: markup, sections },
    { folder, out: join(folder, "out"), pdf: false },
  );
  const { page, strays } = await open(join(folder, "out"));

  expect(await page.locator("h1").innerText()).toBe("Passed");
  expect(await page.title()).toBe(`Passed: ${markup}`);
  expect(await page.locator("td").first().innerText()).toContain(markup);
  expect(await page.locator("svg text").allTextContents()).toContainEqual(
    expect.stringContaining("</text><img/src=x>"),
  );
  expect(await page.locator("img, #x, script").count()).toBe(0);
  expect(await page.locator(".chart").first().locator("span").allInnerTexts()).toEqual([
    "1 easy",
    "1 medium",
    "1 hard",
  ]);
  const shown = () =>
    Promise.all([".puzzle", ".answer"].map((part) => page.locator(`${part}:visible`).count()));
  expect(await shown()).toEqual([4, 0]);
  await page.getByLabel("Show answers").check();
  expect(await shown()).toEqual([0, 4]);
  expect(strays).toEqual([]);
});

test("a failure stands at the top with its reason, and a large job shows a sample", async () => {
  const out = scratch();
  await runJob(
    { seed: "s", sections: [mazes(400), mazes(50, { width: 2, height: 2 })] },
    { out, pdf: false },
  );
  const { page } = await open(out);
  expect(await page.locator("header").innerText()).toMatch(
    /^Failed[\s\S]*Section 2 \(maze\).*run out/,
  );
  expect(await page.locator("tr").last().innerText()).toMatch(/duplicate: [\d,]+/);
  expect(await page.locator("figure").count()).toBe(120);
});
