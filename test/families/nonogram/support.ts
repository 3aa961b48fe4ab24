import { range } from "../../proof/support/boards.ts";

const runsIn = (line: string) => (line.match(/#+/g) ?? []).map(({ length }) => length);

export const cluesOf = (rows: readonly string[]) => ({
  rowClues: rows.map(runsIn),
  columnClues: range(rows[0].length).map((x) => runsIn(rows.map((row) => row[x]).join(""))),
});

/** Every line of this length, with its runs. */
export const everyLine = (length: number) =>
  range(2 ** length).map((bits) => {
    const cells = range(length)
      .map((at) => ((bits >> at) & 1 ? "#" : "."))
      .join("");
    return { cells, runs: runsIn(cells) };
  });

/** What is left open when each line is held against all lines of its runs, until nothing changes. */
export function openAfterLineLogic({ rowClues, columnClues }) {
  const [width, height] = [columnClues.length, rowClues.length];
  const grid = new Array(width * height).fill("?");
  const [across, down] = [everyLine(width), everyLine(height)];
  const lines = [
    ...rowClues.map((runs, y) => [runs, across, range(width).map((x) => y * width + x)]),
    ...columnClues.map((runs, x) => [runs, down, range(height).map((y) => y * width + x)]),
  ].map(([runs, all, places]) => [all.filter((it) => `${it.runs}` === `${runs}`), places]);
  for (let before = ""; before !== grid.join(""); ) {
    before = grid.join("");
    for (const [layouts, places] of lines) {
      const left = layouts.filter(({ cells }) =>
        places.every((place, at) => grid[place] === "?" || grid[place] === cells[at]),
      );
      for (const [at, place] of places.entries()) {
        if (left.every(({ cells }) => cells[at] === left[0].cells[at]))
          grid[place] = left[0].cells[at];
      }
    }
  }
  return grid.filter((cell) => cell === "?").length;
}

export const differences = (one: readonly string[], other: readonly string[]) =>
  [...one.join("")].filter((cell, at) => cell !== other.join("")[at]).length;
