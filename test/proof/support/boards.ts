import fc from "fast-check";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export const range = (length) => Array.from({ length }, (_, index) => index);

export const grid = (width, height, symbolAt) =>
  range(height).map((y) =>
    range(width)
      .map((x) => symbolAt(x, y))
      .join(""),
  );

export const blank = (width, height, symbol = "?") => Array(height).fill(symbol.repeat(width));

export const withCell = (rows, x, y, symbol) => rows.with(y, [...rows[y]].with(x, symbol).join(""));

/** Boards whose cells are drawn from `symbols`, where one listed twice is twice as likely. */
export const anyRows = (width, height, symbols) =>
  fc
    .array(fc.noBias(fc.constantFrom(...symbols)), {
      minLength: width * height,
      maxLength: width * height,
    })
    .map((cells) => grid(width, height, (x, y) => cells[y * width + x]));

export const anySize = (most, least = 1) =>
  fc.noBias(fc.tuple(fc.integer({ min: least, max: most }), fc.integer({ min: least, max: most })));

/** A seeded source of whole numbers below a bound. */
export function dice(seed) {
  const generator = xoroshiro128plus(seed);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function shuffled(items, roll) {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = roll(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
