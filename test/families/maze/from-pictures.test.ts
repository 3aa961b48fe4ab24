import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { encode } from "jpeg-js";
import { PDFDocument, rgb } from "pdf-lib";
import { describe, expect, it } from "vitest";
import { importFile } from "../../../src/certify/import.ts";
import { verifyFiles } from "../../../src/certify/verify.ts";
import { maze } from "../../../src/families/maze/kinds.ts";
import { toPng } from "../../../src/io/png.ts";
import { catalogue } from "../../support/catalogue.ts";
import { jsonLines, puzzlepress, scratch } from "../../support/cli.ts";
import { frame } from "../../support/frames.ts";
import {
  type Blocks,
  blocksPng,
  carved,
  digitsOf,
  pixelsOf,
  pngOf,
  readFrom,
  type Style,
  svgOf,
  wallsOf,
} from "./drawn-mazes.ts";
import { makeMaze } from "./support.ts";

const MAZE = carved(8, 6, 3);
const ROWS = digitsOf(MAZE);
const drawn = async (style: Style, blocks = MAZE) => pngOf(await pixelsOf(svgOf(blocks, style)));
const line = (path: string, more = "") => `<path d="M${path}" ${more}/>`;

/** A passage between two cells of the third row, and the line at which a wall would close it. */
const OPEN_X = MAZE[5].findIndex((wall, x) => x % 2 === 0 && !wall) / 2;

function changed(blocks: Blocks, x: number, y: number): Blocks {
  return blocks.with(y, blocks[y].with(x, 1 - blocks[y][x]));
}

describe("a clean picture", () => {
  it("is read wall for wall, whatever its cells, walls, margins and colours", async () => {
    const styles = fc.record({
      size: fc.tuple(fc.integer({ min: 3, max: 12 }), fc.integer({ min: 3, max: 12 })),
      seed: fc.nat(1000),
      cell: fc.integer({ min: 80, max: 240 }).map((tenths) => tenths / 10),
      share: fc.constantFrom(0.1, 0.3, 0.6),
      margin: fc.constantFrom(0, 7.3, 40),
      cap: fc.constantFrom("square", "round"),
      colours: fc.constantFrom(["#000", "#fff"], ["#36c", "#ffe"], ["#fff", "#123"]),
    });
    const isRead = fc.asyncProperty(styles, async ({ size, seed, cell, share, ...rest }) => {
      const [blocks, weight, [ink, paper]] = [carved(...size, seed), cell * share, rest.colours];
      const style = { cell, weight, margin: rest.margin + weight / 2, cap: rest.cap, ink, paper };
      expect(await readFrom(await drawn(style, blocks))).toEqual([digitsOf(blocks)]);
    });
    await fc.assert(isRead, { numRuns: 20 });
  });

  it.each([
    { size: 1 },
    { size: 4, margin: 4 },
    { size: 3, wall: 255 },
    { size: 4, margin: 9, wall: 255 },
  ])("is read from blocks of pixels: %o", async (style) =>
    expect(await readFrom(blocksPng(MAZE, style))).toEqual([ROWS]),
  );

  it.each([
    { cell: 10, weight: 2 },
    { cell: 10, weight: 2, ink: "#fff", paper: "#000" },
    { cell: 22, weight: 6 },
  ])("is read where its edge cuts the outer wall in half: %o", async (style) => {
    const small = carved(5, 5, 4);
    expect(await readFrom(await drawn({ ...style, margin: 0 }, small))).toEqual([digitsOf(small)]);
  });

  it("is not taken for its own negative, which has two gaps", async () => {
    const rows = ["#########", "#       #", "# ##### #", "#   #   #", "##### ###"];
    const blocks = [...rows, "#   #   #", "# ##### #", "#       #", "#########"].map((row) =>
      Array.from(row, (sign) => Number(sign === "#")),
    );
    const flags = { start: "0,0", goal: "2,2" };
    expect(await readFrom(blocksPng(blocks, { size: 4 }), flags)).toEqual([digitsOf(blocks)]);
  });

  it("is read from a JPEG", async () => {
    expect(await readFrom(encode(await pixelsOf(svgOf(MAZE)), 60).data)).toEqual([ROWS]);
  });

  it.each(
    Object.entries({
      "a frame and a heading": `${line("-1.3 -1.3h10.6v8.6h-10.6z")}${line("2 -0.9h1v0.5h-1zm1.4 0v0.5h1")}`,
      "letters just above it": line("2 -1v0.75M3 -1v0.75M4 -1v0.75"),
      "a heavy outer wall": line("1 0H8V6M7 6H0V0", 'stroke-width="0.3"'),
      "an arrow in its gap": line("0.5 -0.8v1.3m-0.15 -0.15l0.15 0.15l0.15 -0.15"),
      "a route": line(`${OPEN_X - 0.5} 2.5h1`, 'stroke="red" stroke-width="0.2"'),
      "a coloured cell": `<rect x="${OPEN_X + 0.05}" y="2.05" width="0.9" height="0.9" fill="#6c6" stroke="none"/>`,
    }),
  )("is read with %s", async (_, extra) => {
    expect(await readFrom(await drawn({ extra }))).toEqual([ROWS]);
  });

  it("is read where the route runs straight, and parts the walls in two", async () => {
    const [left, right] = [carved(4, 5, 1), carved(4, 5, 2)].map((it) =>
      changed(changed(it, 1, 0), 7, 10),
    );
    const blocks = left.map((row, y) => [...row, 0, ...right[y]]);
    blocks[1][8] = blocks[1][10] = 0;
    expect(await readFrom(await drawn({}, blocks))).toEqual([digitsOf(blocks)]);
  });
});

describe("a picture that is not clear", () => {
  it.each([
    ["only partly there", line(`${OPEN_X} 2v0.5`)],
    ["too faint", line(`${OPEN_X} 2v1`, 'stroke="#ccc" stroke-linecap="butt"')],
    ["too faint", line(`${OPEN_X} 2v1`, 'stroke="yellow" stroke-linecap="butt"')],
    ["a mark covers", `<circle cx="${OPEN_X + 0.4}" cy="2.5" r="0.62" fill="red" stroke="none"/>`],
    ["off the grid", line(`${OPEN_X - 0.45} 2.5h0.9`)],
    ["lies across a cell", line(`${OPEN_X + 0.4} 2v1`)],
    ["a mark covers", `<path d="M${OPEN_X - 1} 2h2v2h-2z" fill="#888" stroke="none"/>`],
    ["a mark covers", `<circle cx="${OPEN_X}" cy="2.5" r="0.7" fill="#000"/>`],
  ])("is refused with the place: %s", async (what, extra) => {
    const [refusal, ...others] = await readFrom(await drawn({ extra }));
    expect([refusal, others]).toEqual([expect.stringContaining(what), []]);
    const [x, y] = /at pixel (\d+), (\d+)/.exec(refusal).slice(1).map(Number);
    expect(Math.hypot(x - (30 + 20 * OPEN_X), y - 80)).toBeLessThan(40);
  });

  it.each([{ grid: "weave" }, { grid: "hex" }, { grid: "triangle" }, { mask: "heart" }])(
    "gets no verdict where it is another sort of maze: %o",
    async (params) => {
      const { puzzle } = makeMaze({ width: 14, height: 14, ...params });
      const [drawing] = maze.page.draw(puzzle, frame()).drawings;
      const read = await readFrom(await toPng(drawing, { dpi: 70, margin: 10 }));
      expect(read.filter(Array.isArray)).toEqual([]);
    },
  );

  it("gets no verdict where a narrow corridor is filled in", async () => {
    const png = blocksPng(changed(MAZE, 2 * OPEN_X + 1, 5), { size: 4, margin: 9 });
    expect(await readFrom(png)).toEqual([expect.stringContaining("is not clear by cell")]);
  });

  it("gets no verdict where hollow walls are as wide as the corridors", async () => {
    const walls = wallsOf(MAZE)
      .map(([x, y, toX, toY]) => `M${x} ${y}L${toX} ${toY}`)
      .join("");
    const extra = `<path d="${walls}" stroke="#fff" stroke-width="0.45"/>`;
    const png = await drawn({ cell: 40, weight: 22, extra });
    const read = await readFrom(png, { start: "1,1", goal: "15,11" });
    expect(read.filter(Array.isArray)).toEqual([]);
  });
});

describe("the ends", () => {
  const closed = blocksPng(changed(changed(MAZE, 1, 0), 15, 12), { size: 3, margin: 3 });

  it("are asked for where the outer wall has not two gaps", async () => {
    expect(await readFrom(closed)).toEqual([
      expect.stringMatching(/8 x 6 maze has 0 gaps.*--start/),
    ]);
    expect(await readFrom(blocksPng(changed(MAZE, 0, 5)))).toEqual([
      expect.stringContaining("3 gaps, at [0, 0], [0, 2], [7, 5]"),
    ]);
  });

  it("are taken from the flags, as cells or corners", async () => {
    const flags = { start: "2, 3", goal: "Top right" };
    const [{ record }] = (await importFile(catalogue, closed, flags)).puzzles;
    expect(record.puzzle).toMatchObject({ start: [2, 3], goal: [7, 0], enclosed: true });
    expect(await readFrom(closed, { ...flags, goal: "8,0" })).toEqual([
      expect.stringMatching(/^--goal: "8,0" is not a cell.* to 7,5/),
    ]);
  });
});

/** A title page; two mazes on a page, one with a wall too many; and a maze with half a wall. */
async function book(): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const pages = [0, 1, 2].map(() => pdf.addPage([200, 600]));
  for (const page of pages) page.drawText("Mazes", { x: 60, y: 560 });
  const draw = (page: number, top: number, walls: number[][]) => {
    for (const wall of walls) {
      const [start, end] = [0, 2].map((at) => ({
        x: 20 + 20 * wall[at],
        y: top - 20 * wall[at + 1],
      }));
      pages[page].drawLine({ start, end, thickness: 1.5, color: rgb(0, 0, 0.4) });
    }
  };
  draw(1, 500, wallsOf(MAZE));
  draw(1, 300, wallsOf(changed(MAZE, 2 * OPEN_X, 5)));
  draw(2, 500, [...wallsOf(MAZE), [OPEN_X, 2, OPEN_X, 2.5]]);
  return pdf.save();
}

it("verifies someone's book page by page, and draws what it read over each page", async () => {
  const cwd = scratch({ "theirs.pdf": await book() });
  const args = ["verify", "theirs.pdf", "--json", "--evidence", "why", "--workers", "1"];
  const { status, stdout, stderr } = puzzlepress(args, { cwd });
  expect(jsonLines(stdout)).toMatchObject([
    { id: "theirs-p2-1", status: "verified" },
    { id: "theirs-p2-2", status: "refuted", page: 2 },
  ]);
  expect(stderr).toContain("on page 1, no maze was found");
  // 20 pt a cell, from 20 pt in and 100 pt down.
  const left = Math.round(((20 + 20 * OPEN_X) * 25.4) / 72);
  expect(stderr).toMatch(
    new RegExp(`pdf, page 3: .* ${left} mm from the left and 53 mm from the top`),
  );
  expect(status).toBe(2);
  const traced = readdirSync(join(cwd, "why")).map((name) => {
    const svg = readFileSync(join(cwd, "why", name), "utf8");
    return [name, ...Array.from(svg.matchAll(/<(image)|id="(\w+)"/g), (it) => it[1] ?? it[2])];
  });
  expect(traced).toEqual([
    ["theirs-p2-1.svg", "image", "walls", "ends"],
    ["theirs-p2-2.svg", "image", "walls", "faults", "ends"],
    ["theirs-p3.svg", "image", "walls", "doubts"],
  ]);
});

it("does not pass a file in which one maze of two could not be read", async () => {
  const twin = (turn: string) =>
    `<g transform="${turn}">${line(
      wallsOf(MAZE)
        .map((it) => it.join(" "))
        .join("M"),
    )}</g>`;
  const png = await drawn({ cell: 12, margin: 150, extra: twin("translate(-7 -11) rotate(30)") });
  expect(await readFrom(png)).toEqual([
    ROWS,
    expect.stringMatching(/drawing at pixel .* no verdict/),
  ]);
});

it("solves a maze in an SVG, between the ends that are named", () => {
  const input = svgOf(MAZE, { margin: 200 });
  const { stdout } = puzzlepress(["maze", "solve", "-", "--json", "--start", "bottom-right"], {
    input,
  });
  const { path } = JSON.parse(stdout);
  expect([path[0], path.at(-1)]).toEqual([
    [7, 5],
    [0, 0],
  ]);
  const isOpen = ([x, y], at) =>
    at === 0 || !MAZE[y + path[at - 1][1] + 1][x + path[at - 1][0] + 1];
  expect(path.every(isOpen)).toBe(true);
});

it("reads the pictures in a folder, but not those beside a printed book", async () => {
  const png = blocksPng(MAZE);
  const folder = scratch({ "a.png": png, "job/home.layout.json": "{}", "job/pages/1.png": png });
  const outcomes = [];
  for await (const outcome of verifyFiles(catalogue, [folder], { workers: 1 }))
    outcomes.push(outcome);
  expect(outcomes).toMatchObject([{ id: "a", verdict: { status: "verified" } }, { type: "note" }]);
});
