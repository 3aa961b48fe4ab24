import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gallery } from "../../../src/art/pictures/gallery.ts";
import type { Design } from "../../../src/book/design.ts";
import { LOOKS } from "../../../src/book/designs/load.ts";
import { restyled } from "../../../src/book/designs/restyle.ts";
import { maze } from "../../../src/families/maze/kinds.ts";
import { PAIRS } from "../../../src/families/maze/model/pairs.ts";
import type { MazePuzzle } from "../../../src/families/maze/schema.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { POINTS_PER_MM } from "../../../src/kit/drawing.ts";
import { LANGUAGES } from "../../../src/kit/language.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { fixture } from "../../support/cli.ts";
import { FRAMES, frame } from "../../support/frames.ts";
import { drawn, expectWithin, make } from "../../support/kind.ts";
import { expectReadBack, readBackVerdict } from "../../support/readback.ts";
import { faultsInInk } from "./flood.ts";
import { makeMaze, routeSpan, rowsOf, several, supplies } from "./support.ts";
import { mean, WALKERS, walks } from "./walkers.ts";

const drawingOf = (puzzle: MazePuzzle, room = frame()) => drawn(maze.page.draw(puzzle, room))[0];
const captionOf = (puzzle: MazePuzzle, room = frame()) =>
  drawingOf(puzzle, room)
    .shapes.flatMap((shape) => (shape.type === "text" ? [shape.text] : []))
    .join(" ");

describe("a bundled shape", () => {
  test.each([
    // Walls once ran from below a large detail across the corridors above it.
    { mask: "pumpkin", grid: "hex", age: 5 },
    // Slanting cells once had no edge between them and the places just off the grid.
    { mask: "truck", grid: "triangle", age: 8, art: true },
    { mask: "frog", grid: "square", grade: "easy" },
  ])("has one route in its pixels, and is read back: %j", async (params) => {
    const record = makeMaze(params);
    expect(record.puzzle.outline?.shape).toBe(params.mask);
    expect(record.credits).toEqual(["fluent-emoji"]);
    await expectReadBack(record);
    expect(await faultsInInk(drawingOf({ ...record.puzzle, art: undefined }))).toEqual([]);
  });

  test("is read back where the route of its answer hides the edge", async () => {
    const record = JSON.parse(readFileSync(fixture("mazes/route-by-the-edge.json"), "utf8"));
    const room = frame({ width: 245, height: 320 });
    expect((await readBackVerdict(record, record, frame(), { room })).status).toBe("verified");
  });

  test("that has lost some walls is caught, in its pixels and by the reader", async () => {
    const record = makeMaze({ mask: "apple", age: 4 });
    const { puzzle } = record;
    if (puzzle.grid !== "square") throw new Error("not square");
    const rows = puzzle.rows.map((row, y) =>
      row.replace(/\w/g, (digit, x) => {
        const opened = (x >= 4 && x < 10 ? 2 : 0) | (x > 4 && x <= 10 ? 8 : 0);
        return (Number.parseInt(digit, 16) | (y === 8 ? opened : 0)).toString(16);
      }),
    );
    const holed = { ...record, puzzle: { ...puzzle, rows } };
    expect((await faultsInInk(drawingOf(holed.puzzle)))[0]).toMatch(/^island/);
    expect((await readBackVerdict(holed, record)).status).toBe("refuted");
  });

  test("keeps its line weights in a design with heavy walls, which would close its gates", () => {
    const drawing = drawingOf(makeMaze({ mask: "apple", age: 4 }).puzzle);
    const design = { look: LOOKS.kids, body: frame() } as Design;
    expect(restyled(drawing, design)).toEqual(drawing);
  });

  test("keeps its eyes", () => {
    const { details = [] } = makeMaze({ mask: "fish", age: 4 }).puzzle.outline ?? {};
    expect(details).toHaveLength(1);
  });

  test("keeps its picture at a size that has no place for a gate", () => {
    expect(makeMaze({ mask: "clover", age: 5, art: true }).puzzle.outline?.shape).toBe("clover");
  });

  test("is dealt from a group without repeats, and an easy route uses it", () => {
    const records = gallery
      .names("shapes", "vehicles")
      .map((_, index) => make(maze, { mask: "vehicles", grade: "easy" }, 1, { supplies, index }));
    expect(new Set(records.map(({ puzzle }) => puzzle.outline?.shape)).size).toBe(records.length);
    expect(mean(records.map((record) => Number(routeSpan(record) >= 0.5)))).toBeGreaterThan(0.9);
  });
});

describe("art", () => {
  const { puzzle } = makeMaze({ art: "mouse", age: 4 });

  test.each(["square", "hex", "triangle", "polar", "weave"])("keeps a %s maze's mask", (grid) => {
    const params = { grid, art: "mouse", width: 20 };
    const [whole, shaped] = [makeMaze(params), makeMaze({ ...params, mask: "heart" })];
    expect(shaped.puzzle.art).toEqual({ start: "mouse", goal: "cheese" });
    expect([whole, shaped].map((it) => rowsOf(it.puzzle).join("").includes("."))).toEqual([
      false,
      true,
    ]);
  });

  test("has over 40 pairs of bundled pictures, each with a caption in every language", () => {
    expect(PAIRS.length).toBeGreaterThan(40);
    const names = gallery.names("pictures");
    expect(PAIRS.flatMap(Object.values).filter((name) => !names.includes(name))).toEqual([]);
    for (const language of ["de", "fr", "es"] as const) {
      expect(Object.keys(maze.page.text.files[language] ?? {})).toEqual(
        Object.keys(maze.page.text.files.en),
      );
    }
    expect(LANGUAGES.map((language) => captionOf(puzzle, frame({ language })))).toEqual([
      "Help the mouse find the cheese.",
      "Help the mouse find the cheese.",
      "Wie kommt die Maus zum Käse?",
      "Aide la souris à trouver le fromage.",
      "Ayuda al ratón a encontrar el queso.",
    ]);
  });

  test("names any other pair in its caption", () => {
    const other = makeMaze({ art: { start: "Teddy Bear", goal: "candy" } }).puzzle;
    expect(captionOf(other, frame({ language: "en-GB" }))).toBe(
      "Help the teddy bear find the sweet.",
    );
  });

  test("is read from the page, so another picture is refuted", async () => {
    const record = makeMaze({ art: "mouse", age: 4, grid: "polar" });
    await expectReadBack(record);
    const other = {
      ...record,
      puzzle: { ...record.puzzle, art: { start: "cat", goal: "cheese" } },
    };
    expect(await readBackVerdict(other, record)).toMatchObject({
      detail: expect.stringContaining("art.start"),
    });
  });

  test("stays within every frame", () => {
    for (const room of Object.values(FRAMES)) {
      for (const params of [{ grid: "weave" }, { mask: "car" }, { grid: "polar" }]) {
        expectWithin(
          drawingOf(makeMaze({ ...params, age: 6, art: true }, 1, room).puzzle, room),
          room,
        );
      }
    }
  });
});

test("corridors narrow from over 15 mm at four to over 8 mm at eight", () => {
  const widths = [4, 6, 8].map(
    (age) => (drawingOf(makeMaze({ age }).puzzle).regions?.[0].unit[0] ?? 0) / POINTS_PER_MM,
  );
  expect(widths).toEqual(widths.toSorted((a, b) => b - a));
  expect(widths[0]).toBeGreaterThan(15);
  expect(widths[2]).toBeGreaterThan(8);
});

test("a picture maze has the grade that was asked for, and walkers agree", () => {
  const batches = GRADES.map((grade) => several(3, { picture: "heart", grade, width: 26 }));
  expect(batches.map((batch) => batch[0].grade)).toEqual(GRADES);
  const [easy, medium, hard] = batches.map((batch) =>
    mean(
      walks(
        WALKERS["straight-line"],
        batch.map(({ puzzle }) => puzzle),
      ),
    ),
  );
  expect(easy < medium && medium < hard).toBe(true);
});

test("a stored maze is rated as its generator measured it, and one with a loop is not", () => {
  const styles = [
    { grid: "weave" },
    { mask: "frog", grade: "hard" },
    { picture: "heart", width: 20 },
  ];
  for (const { puzzle, solution, grade, measures } of styles.map((params) => makeMaze(params))) {
    const rating = solution && maze.rate?.(puzzle, solution, stepBudget(1e6));
    expect(rating).toEqual({ grade, score: measures.score });
  }
  const looped: MazePuzzle = { grid: "square", rows: ["7c", "3d"], start: [0, 0], goal: [1, 1] };
  expect(maze.rate?.(looped, { path: [] }, stepBudget(1e6))).toBeUndefined();
});

test("the circle and the star stand on paper, whatever the picture beneath", () => {
  const { shapes } = drawingOf(makeMaze({ mask: "penguin", age: 6 }).puzzle);
  const circles = shapes.filter((shape) => shape.type === "circle");
  const [start] = circles.filter(({ fill }) => fill === "start");
  const spots = circles.filter(({ fill }) => fill === "paper");
  expect(spots).toHaveLength(2);
  expect(spots[0]).toMatchObject({ x: start.x, y: start.y });
  expect(spots[0].radius).toBeGreaterThan(start.radius);
});

test("counting as the hint says leads to a cell in the middle of the route", () => {
  for (const { puzzle, solution } of several(8, { mask: "frog", grade: "easy" })) {
    const { path = [] } = solution ?? {};
    const hint = maze.page.hint?.(puzzle, { path }, { language: "en" }) ?? "";
    const count = (way: string) => Number(hint.match(`(\\d+) \\w+ ${way}`)?.[1] ?? 0);
    const [x, y] = hint.includes("at the circle") ? puzzle.start : puzzle.goal;
    const spot = [x + count("right") - count("left"), y + count("down") - count("up")];
    const share = path.findIndex((cell) => `${cell}` === `${spot}`) / path.length;
    expect(Math.abs(share - 0.5), hint).toBeLessThan(0.2);
  }
});

test("a wall may end at a notch of the outline that runs between two cells", async () => {
  await expectReadBack(JSON.parse(readFileSync(fixture("mazes/notch-between-cells.json"), "utf8")));
});
