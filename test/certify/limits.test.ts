import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { onSmallestSheet } from "../../src/certify/picture.ts";
import { verifyFiles } from "../../src/index.ts";
import { MEGABYTE } from "../../src/io/files.ts";
import { toPng } from "../../src/io/png.ts";
import { recordTexts } from "../../src/io/records.ts";
import { scratch } from "../support/cli.ts";
import { UNIQUE_FILL_IN } from "./samples.ts";

/** What is said of the first file. `sizes` stretches files, in megabytes, without filling the disk. */
async function refusal(files, sizes = {}, optionsIn = (_) => ({})) {
  const folder = scratch(files);
  for (const [name, size] of Object.entries(sizes))
    truncateSync(join(folder, name), size * MEGABYTE);
  const first = join(folder, Object.keys(files)[0]);
  for await (const { message } of verifyFiles([first], optionsIn(folder))) return message;
}

it("a file from another tool may take 128 MB, a book 650 and its layout 64", async () => {
  expect(await refusal({ maze: "####" }, { maze: 129 })).toContain("limit of 128 MB");
  expect(await refusal({ "a.pdf": "%PDF-1.7" }, { "a.pdf": 651 })).toContain("limit of 650 MB");
  const book = { "a.pdf": "%PDF-1.7", "a.layout.json": "{" };
  expect(await refusal(book, { "a.layout.json": 65 })).toContain("limit of 64 MB");
});

it("a typed kriss-kross may take a million characters, and its word list 1 MB", async () => {
  const long = UNIQUE_FILL_IN + "CAT, COW\n".repeat(120_000);
  expect(await refusal({ long })).toContain("limit of 1,000,000 characters");
  const files = { grid: UNIQUE_FILL_IN, words: "cat" };
  const withList = (folder) => ({ words: join(folder, "words") });
  expect(await refusal(files, { words: 2 }, withList)).toContain("limit of 1 MB");
});

it("a pattern whose predecessor is in question may have 1,000 cells a side", async () => {
  const line = "#C claim: garden-of-eden\nx = 1001, y = 1\n1001o!";
  expect(await refusal({ line })).toContain("limit of 1000 cells a side");
});

it.each(["{", "["])("a record, or an array of them, may take 256 MB: %s", async (opening) => {
  async function* endless() {
    yield Buffer.from(opening);
    const chunk = Buffer.alloc(MEGABYTE, "a");
    for (;;) yield chunk;
  }
  await expect(recordTexts(endless()).next()).rejects.toThrow("limit of 256 MB");
});

it("a picture may be 40 times as wide as a page, and have 100 million pixels", async () => {
  expect(() => onSmallestSheet(() => ({ status: "too-large", reason: "" }))).toThrow("too large");
  const drawing = { width: 10_001, height: 10_000, shapes: [] };
  await expect(toPng(drawing, { dpi: 72 })).rejects.toThrow("limit of 100 million");
});
