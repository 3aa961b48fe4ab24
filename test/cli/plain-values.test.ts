import fc from "fast-check";
import { expect, test } from "vitest";
import * as params from "../../src/kit/params.ts";
import { flag } from "../../src/terminal/flags.ts";
import * as plain from "../../src/terminal/plain-values.ts";

const TYPED = fc.oneof(
  fc.string({ unit: fc.constantFrom(..."0159.,-+ e\u0301") }),
  fc.constantFrom("EN_gb", " de ", "dee", "9".repeat(20), "x".repeat(1001), "😀".repeat(600)),
  // A flag that is given twice arrives as a list.
  fc.constant(["1", "de"]),
);

function outcome(read: (typed: unknown) => unknown, typed: unknown) {
  try {
    return { value: read(typed) };
  } catch (error) {
    return { message: (error as Error).message };
  }
}

test.each([
  ["wholeNumber", plain.wholeNumber(1, 1000), params.wholeNumber(1, 1000)],
  ["choice", plain.choice(["en-GB", "de"]), params.choice(["en-GB", "de"])],
  ["text", plain.text(), params.text()],
  ["source", plain.source(), params.source()],
])("the plain %s reads a flag as the config's schema does", (_, own, schema) => {
  fc.assert(
    fc.property(TYPED, (typed) => {
      const [ours, theirs] = [own, schema].map((it) => outcome(flag<unknown>("a", it), typed));
      expect(ours).toEqual(theirs);
    }),
    { numRuns: 300 },
  );
});
