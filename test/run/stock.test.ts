import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { replacePuzzles } from "../../src/index.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { exportedRecords, findPuzzles } from "../../src/ledger/queries.ts";
import { countStock } from "../../src/ledger/stock.ts";
import { desk } from "./desk.ts";
import { ids, mazes, records, text } from "./jobs.ts";

function series(files: Record<string, string> = {}) {
  const { at, run } = desk(files);
  const fill = (...sections: object[]) =>
    run("stock", { series: "s", stock: true, sections }, { pdf: true });
  const book = (title: string, ...sections: object[]) =>
    run(title, {
      series: "s",
      title,
      seed: title,
      sections: sections.map((s) => ({ ...s, from: "stock" })),
    });
  function ask<Result>(question: (ledger: Ledger) => Result) {
    const ledger = new Ledger(at("s.ledger.sqlite"));
    try {
      return question(ledger);
    } finally {
      ledger.close();
    }
  }
  return { at, run, fill, book, ask };
}

test("books take the stock's oldest puzzles, each once, and generate what it lacks", async () => {
  const { at, fill, book, ask } = series();
  const { files } = await fill(mazes(5, { title: "Shelf", grade: "easy" }));
  expect(files).toEqual(["puzzles.jsonl", "report.html", "report.json"]);
  const [stocked, list] = [ids(at("stock")), text(at("stock"))];

  await book("one", mazes(2, { title: "Mine" }));
  expect(records(at("one"))).toEqual(
    records(at("stock"))
      .slice(0, 2)
      .map((record) => ({ ...record, section: "Mine" })),
  );
  await replacePuzzles(at("one"), [1], { workers: 1 });
  expect(ids(at("one"))).toEqual([stocked[2], stocked[1]]);
  expect(ask(countStock)).toMatchObject([{ kind: "maze", left: 2, taken: 3 }]);
  expect(ask((ledger) => [...exportedRecords(ledger, true)])).toEqual(list.split("\n").slice(3, 5));
  expect(ask((ledger) => [...exportedRecords(ledger, false)])).toHaveLength(5);
  const whereIs = (id: string) =>
    ask((ledger) => findPuzzles(ledger, id)).map(({ run }) => run.fillsStock);
  expect([whereIs(stocked[1]), whereIs(stocked[4])]).toEqual([[false], [true]]);

  const { sections, notes } = await book("two", mazes(4));
  expect(sections).toMatchObject([{ made: 4, fromStock: 2 }]);
  expect(notes).toEqual([expect.stringMatching(/found 2 of its 4 puzzles in the stock/)]);
  expect(ids(at("two")).filter((id) => stocked.includes(id))).toEqual(stocked.slice(3));

  await fill(mazes(5, { title: "Shelf", grade: "easy" }));
  expect([text(at("stock")), ask(countStock)[0].left]).toEqual([list, 0]);
  await expect(replacePuzzles(at("stock"), [1])).rejects.toThrow(/only filled the stock/);
});

test("a slot takes only what has its size, its grade and the params that its section states", async () => {
  const block = "########\n".repeat(8);
  const { at, fill, book } = series({
    "a.txt": block,
    "copy.txt": block,
    "b.txt": `${block}####....\n`,
  });
  const large = { width: 14, height: 14 };
  await fill(
    mazes(1, { width: 9 }),
    mazes(1, { ...large, grade: "easy" }),
    mazes(1, { ...large, grade: "medium" }),
    mazes(1, { algorithm: "wilson" }),
    mazes(1, { mask: "a.txt" }),
    mazes(1, { algorithm: "backtracker" }),
  );
  await book(
    "book",
    mazes(1, { mask: "b.txt" }),
    mazes(1, { mask: "copy.txt" }),
    mazes(1, { algorithm: "backtracker" }),
    mazes(1, { ...large, grade: "medium" }),
    { kind: "maze", count: 1 },
    mazes(1),
  );
  expect(ids(at("book")).map((id) => ids(at("stock")).indexOf(id))).toEqual([-1, 4, 5, 2, -1, 3]);
});

test("a book that does not draw on the stock never gets a puzzle that is in it", async () => {
  const { at, run, fill } = series();
  await fill(mazes(3));
  await run("book", { series: "s", sections: [mazes(3)] });
  expect(new Set([...ids(at("stock")), ...ids(at("book"))]).size).toBe(6);
});

test("a picture that the stock holds twice comes once in a book, and waits for the next", async () => {
  const { at, run, book, ask } = series();
  const stocked = { 10: ["dog", "cat"], 15: ["cat", "dog", "fish"] };
  for (const [width, picture] of Object.entries(stocked)) {
    const sections = [{ kind: "nonogram", count: picture.length, width, picture }];
    await run(`stock-${width}`, { series: "s", stock: true, sections });
  }
  const pictures = (out: string) => records(at(out)).map(({ measures }) => measures.picture);
  await book("one", ...[1, 3].map((count) => ({ kind: "nonogram", count })));
  expect(pictures("one")).toEqual(["dog", "cat", "fish", expect.any(String)]);
  await replacePuzzles(at("one"), [3], { workers: 1 });
  expect([new Set(pictures("one")).size, ask(countStock)[0].left]).toEqual([4, 2]);
  await book("two", { kind: "nonogram", count: 2 });
  expect(pictures("two")).toEqual(["cat", "dog"]);
});

test("what is taken is proved again, and passed over if it fails", async () => {
  const { at, fill, book, ask } = series();
  await fill(mazes(2));
  const [first, second] = records(at("stock"));
  const spoilt = JSON.stringify({ ...first, solution: second.solution });
  ask((ledger) =>
    ledger.change(
      "UPDATE stock SET record = ?, checksum = ? WHERE id = ?",
      spoilt,
      crc32(spoilt),
      first.id,
    ),
  );
  const { notes } = await book("book", mazes(1));
  expect([ids(at("book")), notes]).toEqual([
    [second.id],
    [expect.stringContaining(`${first.id} is passed over`)],
  ]);
});

test.each([
  [{ stock: true, sections: [mazes(1)] }, /^stock: .*Add `series`/],
  [{ sections: [mazes(1, { from: "stock" })] }, /^sections\[0\].from: .*Add `series`/],
  [{ series: "s", stock: true, sections: [mazes(1, { from: "stock" })] }, /cannot draw on it/],
  [
    { series: "s", sections: [{ kind: "kriss-kross", themes: "t.csv", from: "stock" }] },
    /themes: .*cannot go with the stock/,
  ],
])("%j is refused", async (config, message) => {
  await expect(desk().run("out", config)).rejects.toThrow(message);
});
