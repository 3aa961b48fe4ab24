import fc from "fast-check";
import { expect, it } from "vitest";
import { polylines } from "../../src/pdf/polylines.ts";

it("writes each number as JavaScript does, to a hundredth", () => {
  const hundredths = fc.oneof(
    fc.integer({ min: -1100, max: 1100 }),
    fc.integer({ min: -2e5, max: 2e8 }),
  );
  fc.assert(
    fc.property(fc.array(hundredths, { minLength: 4, maxLength: 4 }), (numbers) => {
      const [a, b, c, d] = numbers.map((it) => it / 100);
      expect(polylines([[a, b, c, d]], true)).toBe(`${a} ${b} m\n${c} ${d} l\nh\n`);
    }),
  );
});
