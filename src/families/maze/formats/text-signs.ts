/**
 * People draw walls with whatever keys they like. Here a drawing is given the usual signs: `#` for a
 * block, `+`, `-` and `|` for lines, and `*` for a route. The outer wall shows which sign is which.
 */

import { transposed } from "../../../kit/symmetry.ts";

type Lines = readonly string[];

const END = /[SEG]/;

export function inUsualSigns(lines: Lines): Lines {
  const drawn = lines.filter((line) => /[^\sSEG]/.test(line));
  if (drawn.length < 2) return lines;
  if (/^[ _.,SEG]*_[ _.,SEG]*$/.test(drawn[0]) && drawn[1].includes("|"))
    return fromUnderscores(lines);
  const top = lines.indexOf(drawn[0]);
  const left = Math.min(...drawn.map((line) => line.search(/[^\sSEG]/)));
  const height = lines.lastIndexOf(drawn[drawn.length - 1]) + 1 - top;
  const width =
    Math.max(...drawn.map((line) => line.replace(/[\sSEG]/g, " ").trimEnd().length)) - left;
  const box = lines
    .slice(top, top + height)
    .map((line) => line.slice(left, left + width).padEnd(width));
  const redrawn = withLines(box) ?? withBlocks(box);
  return lines.map((line, y) =>
    redrawn[y - top] === undefined
      ? line
      : (line.slice(0, left).padEnd(left) + redrawn[y - top] + line.slice(left + width)).trimEnd(),
  );
}

function commonest(signs: string): string | undefined {
  const counts = new Map<string, number>();
  for (const sign of signs.replace(/[\sSEG]/g, "")) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** For posts at even distances along the top, with another sign between them. */
function withLines(box: Lines): Lines | undefined {
  const [top] = box;
  const post = top[0];
  const pitch = top.indexOf(post, 1);
  const dash = commonest(top.replaceAll(post, ""));
  if (pitch < 2 || !dash || (top.length - 1) % pitch !== 0) return undefined;
  if (![...top].every((sign, x) => (x % pitch === 0) === (sign === post))) return undefined;
  const rise = box.findIndex(
    (row, y) => y > 1 && row[0] === post && (row.includes(dash) || box[1][0] !== post),
  );
  const isPostRow = (y: number): boolean => y % (box[1][0] === post || rise < 0 ? 2 : rise) === 0;
  const sides = box.map((row, y) => (isPostRow(y) ? "" : row[0] + row[row.length - 1])).join("");
  const bar = commonest(sides);
  if (!box.every((row, y) => !isPostRow(y) || row[0] === post)) return undefined;
  return box.map((row, y) =>
    Array.from(row, (sign, x) => {
      const isInLine = x % pitch === 0;
      if (isPostRow(y) && isInLine) return sign === post ? "+" : sign;
      if (isPostRow(y) && sign === dash) return "-";
      if (!isPostRow(y) && isInLine && sign === bar) return "|";
      return sign === "+" || sign === "x" ? "*" : sign;
    }).join(""),
  );
}

/** The commonest sign of the rim is the block. `x`, `+`, `-` and `|` may be walls too, or a route. */
function withBlocks(box: Lines): Lines {
  const columns = transposed(box);
  const rim = [box[0], box[box.length - 1], columns[0], columns[columns.length - 1]].join("");
  const block = commonest(rim) ?? "#";
  const share = (rim.split(block).length - 1) / rim.length;
  const isLined = /[-|]/.test(rim) && /[-|+]/.test(block);
  if (isLined || share < 0.6 || /[.·]/.test(block))
    return box.map((row) => row.replaceAll("x", "#"));
  const rows = box.map((row) => row.replaceAll(block, "#"));
  const isOn = (sign: string, parity: number): boolean =>
    rows.some(
      (row, y) => y % 2 === parity && [...row].some((it, x) => x % 2 === parity && it === sign),
    );
  // A wall never stands in the middle of a cell, nor a route on a post.
  const isRoute = (sign: string): boolean => isOn(sign, 1) && (sign === "+" || !isOn(sign, 0));
  const route = [..."x+-|"]
    .filter((sign) => rows.some((row) => row.includes(sign)))
    .filter(isRoute);
  return rows.map((row) =>
    row.replace(/[x+|-]/g, (sign) => (route.includes(sign) ? "*" : sign.replace("x", "#"))),
  );
}

/** Here one line holds a row of cells and, as underscores, the walls below them. */
function fromUnderscores(lines: Lines): Lines {
  const first = lines.findIndex((line) => line.includes("_"));
  const last = lines.findLastIndex((line) => /[_|]/.test(line));
  const body = lines.slice(first + 1, last + 1);
  const places = [
    ...new Set(body.flatMap((line) => Array.from(line.matchAll(/\|/g), ({ index }) => index))),
  ];
  const [left, right] = [Math.min(...places), Math.max(...places)];
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const pitch = places.reduce((common, x) => divisor(common, x - left), 0);
  if (pitch < 2) return lines;
  const each = (sign: (x: number, isInLine: boolean) => string): string =>
    " ".repeat(left) +
    Array.from({ length: right - left + 1 }, (_, x) => sign(left + x, x % pitch === 0)).join("");
  const floorOf = (line: string): string =>
    each((x, isInLine) => (isInLine ? "+" : line[x] === "_" ? "-" : " "));
  // Letters beside the drawing stay where they are.
  const cellsOf = (line: string): string =>
    line.slice(0, left).padEnd(left) + line.slice(left).replaceAll("_", " ");
  // A tall cell takes two lines, of which only the lower has a floor.
  const isTall =
    body.length % 2 === 0 && body.every((line, y) => y % 2 === 1 || !line.includes("_"));
  const rows = body.flatMap((line, y) => {
    if (isTall) return y % 2 === 0 ? cellsOf(line) : floorOf(line);
    const floor = floorOf(line);
    // A letter hides the floor under it. In the last row, that is the outer wall.
    const isLast = y === body.length - 1;
    return [
      cellsOf(line),
      Array.from(floor, (sign, x) =>
        isLast && sign === " " && END.test(line[x] ?? "") && x > left ? "-" : sign,
      ).join(""),
    ];
  });
  const top = Array.from(floorOf(lines[first]), (sign, x) =>
    END.test(lines[first][x] ?? "") ? lines[first][x] : sign,
  );
  return [...lines.slice(0, first), top.join(""), ...rows, ...lines.slice(last + 1)];
}
