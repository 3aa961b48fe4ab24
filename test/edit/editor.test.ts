import { existsSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveEditor } from "../../src/edit/server.ts";
import { runJob } from "../../src/index.ts";
import { lockFolder } from "../../src/run/folder.ts";
import { ids as printedIds, records, text } from "../run/jobs.ts";
import { scratch } from "../support/cli.ts";
import { CONFIG, finishedJob, open, WORDS } from "./books.ts";

const RECORDS_ONLY = { pdf: false, workers: 1 };

test("a new title and design keep a series' puzzles and the config's comments, and can be undone", async () => {
  const { folder, file, out } = await finishedJob();
  const before = printedIds(out);
  const { editor, set, retrace } = await open(out);
  await set("title", "Her", "typing");
  await set("title", "Herbs: 2", "typing");
  await set("design", "modern");
  expect(text(folder, "book.yaml")).toBe(
    CONFIG.replace("Garden #", '"Herbs: 2" #').replace("sections", "design: modern\nsections"),
  );
  expect((await editor.page(undefined, 1)).text).toContain("Herbs");
  for (const place of [out, join(folder, "elsewhere")]) {
    await runJob(file, { out: place, ...RECORDS_ONLY });
    expect(printedIds(place)).toEqual(before);
  }
  await retrace("undo");
  await retrace("undo");
  expect(text(folder, "book.yaml")).toBe(CONFIG);

  // The title that it gave up is free for the next volume, and is then taken.
  writeFileSync(join(folder, "next.yaml"), text(folder, "book.yaml").replace("Garden", "Her"));
  await runJob(join(folder, "next.yaml"), { out: join(folder, "next"), ...RECORDS_ONLY });
  expect(printedIds(join(folder, "next")).filter((id) => before.includes(id))).toEqual([]);
  await expect(set("title", "Her")).rejects.toThrow(/another volume/);
  expect(text(folder, "book.yaml")).toBe(CONFIG);
});

test("a blocked word joins the section's list, its puzzles go, and undo outlasts the editor", async () => {
  const { folder, file, out } = await finishedJob();
  const before = printedIds(out);
  const first = await open(out);
  const word = (await first.editor.puzzle(1)).texts[2].answer ?? "";
  const holders = first.editor.holders(word);
  await first.editor.change({ type: "block", word });
  const after = first.ids();
  expect(after.map((id, at) => id !== before[at])).toEqual([
    true,
    holders.includes(2),
    false,
    false,
  ]);
  expect(text(folder, "banned.txt")).toBe(`Gun\r\n${word.toLowerCase()}\r\n`);
  const { sections } = await runJob(file, { out, ...RECORDS_ONLY });
  expect(printedIds(out)).toEqual(after);
  const hard = records(out).filter(({ kind, grade }) => kind === "crossword" && grade === "hard");
  expect(sections[0].grades.hard).toBe(hard.length);
  expect(JSON.stringify(records(out).map(({ solution }) => solution))).not.toContain(word);

  const { ids, retrace } = await open(out);
  await retrace("undo");
  expect([ids(), text(folder, "banned.txt")]).toEqual([before, "Gun\r\n"]);
  await retrace("redo");
  expect(ids()).toEqual(after);
});

test("what cannot work, and what would overwrite another's work, is refused with its reason", async () => {
  const { folder, out } = await finishedJob();
  const { editor, set, reword, retrace, ids } = await open(out);
  await expect(set("editions[0].trim", "big")).rejects.toThrow(/must be a size/);
  await expect(set("author", "漢")).rejects.toThrow(/lacks/);
  await expect(set("plugins", "./x.js")).rejects.toThrow(/no such setting/);
  await expect(reword(1, 2, " ")).rejects.toThrow(/cannot be empty/);
  await expect(editor.change({ type: "block", word: "a,b" })).rejects.toThrow(/letters only/);
  const lock = lockFolder(out);
  expect((await editor.status()).isLocked).toBe(true);
  await expect(set("title", "Mine")).rejects.toThrow(/another run/);
  lock.release();
  expect([text(folder, "book.yaml"), existsSync(join(out, "edits.csv"))]).toEqual([CONFIG, false]);

  const other = await open(out);
  await other.reword(3, 0, "Theirs");
  const mine = { type: "text", id: ids()[2], entry: "title", was: "", value: "Mine" } as const;
  await expect(editor.change(mine)).rejects.toThrow(/changed elsewhere, to “Theirs”/);
  expect(text(out, "edits.csv")).toContain(",title,,Theirs");
  await retrace("undo");
  expect(existsSync(join(out, "edits.csv"))).toBe(false);

  const retyped = `${CONFIG}author: Ann\n`;
  writeFileSync(join(folder, "book.yaml"), retyped);
  await expect(set("title", "Mine")).rejects.toThrow(/changed outside the editor, in author/);
  await editor.change({ type: "accept" });
  expect((await editor.page(undefined, 1)).text).toContain("Ann");

  writeFileSync(join(folder, "book.yaml"), retyped.replace("count: 2", "count: 3"));
  expect((await editor.status()).drift).toMatchObject({ canAccept: false, canDetach: true });
  await editor.change({ type: "detach" });
  await set("title", "Mine");
  expect(text(folder, "book.yaml")).toContain("title: Garden");
  const report = await runJob(join(out, "book.yaml"), { out, ...RECORDS_ONLY });
  expect([report.title, printedIds(out)]).toEqual(["Mine", ids()]);
});

test("the things to look at lead to their places, and a clue offers others", async () => {
  const { out } = await finishedJob();
  const { editor, reword } = await open(out);
  const [one, two] = [await editor.puzzle(1), await editor.puzzle(2)];
  await reword(2, 2, `${one.texts[2].text}!`);
  const found = new Map((await editor.findings()).map(({ title, findings }) => [title, findings]));
  expect(found.get("Repeated clues")?.[0].places).toMatchObject([
    { puzzle: 1, entry: one.texts[2].entry },
    { puzzle: 2, entry: two.texts[2].entry },
  ]);
  expect(found.get("Merged or skipped words")?.[0].text).toMatch(/^words.csv:42: merged "apple"/);
  expect(found.get("Pages and printing cost")?.[0].places[0].page).toBe(editor.book().pdf.pages);

  const { entry, answer } = two.texts[2];
  const offered = (await editor.clues(two.id, entry)).map((offer) => offer.text);
  const own = WORDS.match(new RegExp(`^${answer},"?(.*?)"?$`, "im"))?.[1];
  expect(offered).toContain(own);
  expect(offered.length).toBeGreaterThan(1);
});

test("a job without a config file gets one, and a folder without a book is refused", async () => {
  await expect(open(scratch())).rejects.toThrow(/not the output folder/);
  const { folder, file, out } = await finishedJob();
  const before = printedIds(out);
  rmSync(file);
  const { editor, set } = await open(out);
  expect(editor.book().pdfs[0].label).toBe("home.pdf · 6x9 in");
  await set("editions[0].trim", "A5");
  expect(editor.book().pdfs[0].label).toBe("home.pdf · A5");
  await runJob(join(out, "book.yaml"), { out, ...RECORDS_ONLY });
  expect(printedIds(out)).toEqual(before);
  expect(text(out, "book.yaml")).toMatch(/words: \.\.\/words\.csv[\s\S]*trim: A5/);
  rmSync(join(folder, "garden.ledger.sqlite"));
  await expect(open(out)).rejects.toThrow(/ledger .* is gone/);
});

test("the server wants its token, its host and its origin, and serves only what it lists", async () => {
  const { folder, out } = await finishedJob();
  writeFileSync(join(out, "home.pdf"), "%PDF");
  writeFileSync(join(out, "private.pdf"), "%PDF");
  const { editor } = await open(out);
  const server = await serveEditor(editor, 0, (bug) => expect.unreachable(String(bug)));
  onTestFinished(() => server.close());
  const { hostname, port, pathname: root } = new URL(server.url);
  const status = (path: string, headers = {}, body?: string) =>
    new Promise((resolve) => {
      const options = { hostname, port, path, headers, method: body ? "POST" : "GET" };
      request(options, (response) => resolve(response.resume().statusCode)).end(body);
    });
  const change = JSON.stringify({ type: "setting", key: "title", was: "Garden", value: "Theirs" });

  expect(hostname).toBe("127.0.0.1");
  expect(await status(root)).toBe(200);
  expect(await status(`${root}download?name=home.pdf`)).toBe(200);
  for (const path of ["/", "/book", `${root.slice(0, -2)}/book`])
    expect(await status(path)).toBe(403);
  expect(await status(root, { host: `example.org:${port}` })).toBe(403);
  expect(await status(`${root}change`, { origin: "http://example.org" }, change)).toBe(403);
  for (const path of [
    "../package.json",
    "download?name=private.pdf",
    "download?name=../x",
    "change",
  ])
    expect(await status(root + path)).toBe(404);
  expect(await status(`${root}change`, {}, "{")).toBe(422);
  for (const path of ["page?page=99", "page?page=x", "puzzle?number=0", "clues"])
    expect(await status(root + path)).toBe(422);
  expect(text(folder, "book.yaml")).toBe(CONFIG);
  await expect(serveEditor(editor, Number(port), () => {})).rejects.toThrow(/--port: .* not free/);
});
