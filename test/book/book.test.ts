import { readdirSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import type { Layout } from "../../src/book/layout.ts";
import { shaperOf } from "../../src/book/shaping.ts";
import { bundledTypeface } from "../../src/io/fonts.ts";
import type { PuzzleRecord } from "../../src/proof/record.ts";
import { mazes, printed } from "../support/books.ts";
import { kindNamed } from "../support/catalogue.ts";
import { make } from "../support/kind.ts";
import { opened, runsOf, textsOf } from "./pages.ts";

function pagesOf({ figures }: Layout, role: string) {
  return figures.filter((figure) => figure.role === role).map(({ label }) => label.page);
}

const TWO_SECTIONS = [
  ...mazes(3, undefined, { section: "Warm-up" }),
  ...mazes(5, { width: 30, height: 40 }),
];

describe("the home book", () => {
  it("has its front matter, and contents that lead to each opener on a right-hand page", async () => {
    const book = { title: "Office fifty", author: "Łukasz", year: 2027, introduction: "Hello." };
    const { bytes } = await printed({}, TWO_SECTIONS, { book, notices: ["Words by\nSomeone."] });
    const pages = await textsOf(bytes());
    expect(pages[0]).toBe("Office fifty 8 puzzles with answers Łukasz");
    expect(pages[1]).toMatch(/© 2027 Łukasz\..*Words by Someone\./);
    expect(pages[3]).toContain("Introduction Hello.");
    const listed = [...pages[2].matchAll(/(Warm-up|Mazes) (Puzzles \S+) (\d+)/g)];
    expect(listed.map(([, , range]) => range)).toEqual(["Puzzles 1–3", "Puzzles 4–8"]);
    for (const [, title, range, page] of listed) {
      expect(Number(page) % 2).toBe(1);
      expect(pages[Number(page) - 1]).toMatch(
        new RegExp(`^${page} ${range} ${title} .*Example.*Solution`),
      );
    }
  });

  it("refers from each puzzle to the page of its answer and back, also from the separate key", async () => {
    const { bytes, layout } = await printed({}, TWO_SECTIONS);
    const [pages, key] = [await textsOf(bytes()), await textsOf(bytes("-answers"))];
    const [puzzles, answers] = [pagesOf(layout(), "puzzle"), pagesOf(layout(), "answer")];
    expect(answers).toHaveLength(8);
    for (const [at, page] of puzzles.entries()) {
      const label = `${at + 1} (Easy|Medium|Hard) \\w{12} Answer p\\. ${answers[at]}\\b`;
      expect(pages[page - 1]).toMatch(new RegExp(label));
      expect(pages[page - 1]).toMatch(/Name Date/);
      const back = `${at + 1} ${at < 3 ? "Warm-up" : "Mazes"} Puzzle p. ${page}`;
      expect(pages[answers[at] - 1]).toContain(back);
      expect(key.join(" ")).toContain(back);
    }
  });

  it("keeps the answers out of the main file when they are separate", async () => {
    const { bytes, layout } = await printed({ answers: "separate" }, mazes(2));
    expect((await textsOf(bytes())).join(" ")).not.toMatch(/answer/i);
    expect(pagesOf(layout(), "answer")).toEqual([]);
    expect(pagesOf(layout("-answers"), "answer")).toEqual([1, 1]);
  });

  it("still prints the word data's notices without its front matter", async () => {
    const { bytes } = await printed({ frontMatter: false }, mazes(1), { notices: ["Words by X."] });
    const pages = await textsOf(bytes());
    expect(pages[0]).toContain("Example");
    expect(pages.at(-1)).toContain("Words by X.");
  });

  it("gives the rules that several kinds share once, and then refers to their page", async () => {
    const records = ["life-forward", "life-still"].map(
      (kind) => make(kindNamed(kind), { grade: "easy" }) as PuzzleRecord,
    );
    const pages = await textsOf((await printed({ answers: "none" }, records)).bytes());
    expect(pages.flatMap((text, at) => (text.includes("Conway") ? [at + 1] : []))).toEqual([5]);
    expect(pages.join(" ").match(/The basic rules on page \d+/g)).toEqual([
      "The basic rules on page 5",
    ]);
  });

  describe("with two sections of one kind", () => {
    const WEAVE = { grid: "weave", width: 7, height: 7 };
    const secondOpener = async (first: PuzzleRecord[], params?: object) => {
      const records = [...first, ...mazes(1, params, { section: "Later" })];
      const edition = { answers: "none", frontMatter: false, readBack: false };
      const pages = await textsOf((await printed(edition, records)).bytes());
      return pages.findLast((page) => page.includes("Example"));
    };

    it("refers back, and teaches only the new rule", async () => {
      const opener = await secondOpener(mazes(1), WEAVE);
      expect(opener).toMatch(/Later.*The basic rules on page 1 .*bridge/);
      expect(opener).not.toContain("cross a wall");
    });

    it("leaves out a method that any earlier section has taught", async () => {
      const records = ["easy", "medium", "medium"].map((grade, at) => ({
        ...make(kindNamed("sudoku"), { grade }, at),
        section: `Part ${at}`,
      }));
      const edition = { answers: "none", frontMatter: false, readBack: false };
      const pages = await textsOf((await printed(edition, records as PuzzleRecord[])).bytes());
      expect(pages.join(" ").match(/When you are stuck/g)).toHaveLength(1);
    });

    it.each([
      ["were not printed", () => mazes(1, { width: 5, height: 5 }, { opener: "none" })],
      ["do not all hold", () => mazes(1, WEAVE)],
    ])("teaches everything where the earlier rules %s", async (_, first) => {
      const opener = await secondOpener(first());
      expect(opener).toMatch(/Later.*cross a wall/);
      expect(opener).not.toContain("basic rules");
    });
  });

  it("leaves no word of a title alone on its line", async () => {
    const book = { title: "Every Word in Its Place", design: "modern" };
    const { bytes } = await printed({ trim: "7x10", readBack: false }, mazes(1), { book });
    const [title] = await runsOf(bytes());
    expect(title.slice(0, 2).map(({ text }) => text)).toEqual(["Every Word", "in Its Place"]);
  });

  it("sets no ligatures, whose letters are lost when Ghostscript saves the file", () => {
    const { shape } = shaperOf(bundledTypeface().regular);
    for (const word of ["craft", "office", "waffle", "fifty"]) {
      expect(shape(word)).toHaveLength(word.length);
    }
  });

  it("is the same bytes on another day", async () => {
    const first = await printed({ profile: "screen" }, mazes(2));
    vi.useFakeTimers({ toFake: ["Date"], now: new Date("2031-05-06") });
    const second = await printed({ profile: "screen" }, mazes(2)).finally(vi.useRealTimers);
    expect(second.bytes().equals(first.bytes())).toBe(true);
  });

  it("speaks German throughout", async () => {
    const { bytes } = await printed({ hints: true }, mazes(2), { book: { language: "de" } });
    const text = (await textsOf(bytes())).join(" ");
    for (const word of ["Inhalt", "Beispiel", "Tipps", "Lösung S.", "Datum"])
      expect(text).toContain(word);
    expect(text).not.toMatch(/\b(the|Answers?|Puzzles?|Example|Hints?|Easy|Medium|Hard|Notes)\b/);
  });

  it("has nothing under 16 pt in large print, on the cover either", async () => {
    const edition = { profile: "kdp", largePrint: true, hints: true, answers: "both" };
    const { bytes } = await printed(edition, mazes(10), { notices: ["Words by X."] });
    for (const suffix of ["", "-answers", "-cover"]) {
      const sizes = (await runsOf(bytes(suffix))).flat().map(({ size }) => size);
      expect(sizes.length).toBeGreaterThan(3);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(15.999);
    }
  });
});

describe("puzzles to a page", () => {
  const perPage = async (edition: object, records: PuzzleRecord[]) => {
    const { layout, report } = await printed(
      { answers: "none", twoSided: false, ...edition },
      records,
    );
    const pages = pagesOf(layout(), "puzzle");
    return { count: pages.filter((page) => page === pages[0]).length, notes: report.notes };
  };

  it.each([1, 2, 4, 6])("are %i when the edition says so", async (count) => {
    expect(await perPage({ perPage: count }, mazes(7))).toEqual({ count, notes: [] });
  });

  it("are as many as have room, but no more than saves a page", async () => {
    expect((await perPage({}, mazes(12))).count).toBe(6);
    expect((await perPage({}, mazes(8))).count).toBe(4);
    expect((await perPage({}, mazes(2, { width: 50, height: 70 }))).count).toBe(1);
  });

  it("are fewer, with a note, where they cannot be drawn so small", async () => {
    const { count, notes } = await perPage({ perPage: 6 }, mazes(2, { width: 60, height: 80 }));
    expect(count).toBe(1);
    expect(notes).toEqual(['"Mazes" does not fit 6 to a page, and has 1.']);
  });

  it("start on a left-hand page when they continue", async () => {
    const { page } = kindNamed("maze");
    const [[long, short], { draw }] = [mazes(2), page];
    const twice = vi.spyOn(page, "draw").mockImplementation((puzzle, frame) => {
      const fitted = draw(puzzle, frame);
      if (puzzle !== long.puzzle || fitted.status !== "drawn") return fitted;
      return { ...fitted, drawings: [...fitted.drawings, ...fitted.drawings] };
    });
    const { layout } = await printed({ perPage: 1 }, [long, short, long], { isProved: true });
    twice.mockRestore();
    const spreads = layout()
      .figures.filter(({ role }) => role === "puzzle")
      .map(({ regions }) => [...new Set(regions.map(({ page }) => page))])
      .filter((pages) => pages.length > 1);
    expect(spreads.map(([left, right]) => [left % 2, right - left])).toEqual([
      [0, 1],
      [0, 1],
    ]);
  });
});

describe("the screen edition", () => {
  it("has bookmarks, and links between each puzzle and its answer", async () => {
    const { bytes, layout } = await printed({ profile: "screen", perPage: 1 }, mazes(3));
    const pdf = await opened(bytes());
    const outline = await pdf.getOutline();
    expect(outline.map(({ title }) => title)).toEqual([
      "Contents",
      "About this book",
      "Mazes",
      "Answers",
    ]);
    expect(outline[2].items.map(({ title }) => title)).toEqual([
      "Puzzle 1",
      "Puzzle 2",
      "Puzzle 3",
    ]);
    const targetsOn = async (page: number) => {
      const links = await (await pdf.getPage(page)).getAnnotations();
      const places = await Promise.all(links.map(({ dest }) => pdf.getDestination(dest)));
      return Promise.all(places.map(async (place) => 1 + (await pdf.getPageIndex(place?.[0]))));
    };
    const [puzzles, [answers]] = [pagesOf(layout(), "puzzle"), pagesOf(layout(), "answer")];
    for (const page of puzzles) expect(await targetsOn(page)).toEqual([answers]);
    expect(await targetsOn(answers)).toEqual(puzzles);
  });
});

describe("what is printed", () => {
  it("is nothing at all if one record is refuted", async () => {
    const [good, other] = mazes(2);
    const { out, unproved } = await printed({}, [
      good,
      { ...other, solution: good.solution } as PuzzleRecord,
    ]);
    expect(unproved).toMatchObject([{ number: 2, verdict: { status: "refuted" } }]);
    expect(readdirSync(out)).toEqual([]);
  });

  it("is nothing at all if a lesson's example is wrong", async () => {
    const [one, other] = mazes(2);
    const example = { type: "example", puzzle: one.puzzle, solution: other.solution };
    const lesson = vi.spyOn(kindNamed("maze").page, "lesson").mockReturnValue([example as never]);
    await expect(printed({}, [one])).rejects.toThrow(/An example of maze is refuted/);
    lesson.mockRestore();
  });

  it("leaves no file where the page shows another puzzle than the record", async () => {
    const { page } = kindNamed("maze");
    const [[shown, stored], { draw }] = [mazes(2), page];
    const wrong = vi
      .spyOn(page, "draw")
      .mockImplementation((_, frame) => draw(shown.puzzle, frame));
    const { out, report } = await printed({ readBack: true }, [stored]);
    wrong.mockRestore();
    expect(report).toMatchObject({ status: "failed", files: [] });
    expect(report.problems[0]).toMatch(/^home\.pdf fails read-back\. Page 6: puzzle 1/);
    expect(readdirSync(out)).toEqual([]);
  });

  it("has the checker's answer for a record that brought none", async () => {
    const { report, layout } = await printed(
      { readBack: true },
      mazes(1, undefined, { solution: undefined }),
    );
    expect(report.status).toBe("printed");
    expect(pagesOf(layout(), "answer")).toHaveLength(1);
  });

  it("has no answers for patterns, which are only looked at", async () => {
    const block = { rows: ["oo", "oo"], type: "still-life", period: 1, dx: 0, dy: 0 } as const;
    const { report, bytes } = await printed({ readBack: true }, [
      { kind: "life-pattern", puzzle: block },
    ]);
    expect(report.files).toEqual(["home.pdf", "home.layout.json"]);
    expect((await textsOf(bytes())).join(" ")).not.toMatch(/answer|solution/i);
  });

  it("warns of puzzles that may have no solution without giving away which", async () => {
    const forward = { edges: "dead", next: ["o.o", "...", "o.o"] } as const;
    const records: PuzzleRecord[] = [
      {
        kind: "life-reverse",
        claim: "unsolvable",
        puzzle: { ...forward, givens: ["...", "...", "..?"] },
      },
      {
        kind: "life-reverse",
        claim: "solvable",
        puzzle: { ...forward, next: ["...", "...", "..."], givens: ["???", "???", "???"] },
      },
    ];
    const textOf = async (some: PuzzleRecord[]) =>
      (await textsOf((await printed({ readBack: true }, some)).bytes())).join(" ");
    const mixed = await textOf(records);
    expect(mixed.match(/may have one solution, several or none/g)).toHaveLength(2);
    expect(mixed).toMatch(/1 Puzzle p\. \d+ No solution exists\./);
    expect(await textOf(records.slice(0, 1))).toContain("This puzzle has no solution.");
    expect(await textOf(records.slice(1))).toContain("may have more than one solution");
  });

  it("is refused, naming the puzzle and the remedy, when too large or not in the font", async () => {
    const large = await printed({ trim: "5x8" }, [
      ...mazes(1),
      ...mazes(1, { width: 200, height: 200 }),
    ]);
    expect(large.report.problems[0]).toMatch(
      /^puzzle 2 \(maze-\w+\) is too large .*5x8.*Lower width/,
    );
    const puzzle = { rows: ["猫.", "##"], words: ["猫犬"] };
    const foreign = await printed({}, [...mazes(1), { kind: "kriss-kross", puzzle }]);
    expect(foreign.report.problems[0]).toMatch(/^puzzle 2.*"猫" \(U\+732B\).*set `font`/);
    for (const { out, report } of [large, foreign]) {
      expect([report.status, readdirSync(out)]).toEqual(["refused", []]);
    }
  });
});
