import { describe, expect, it } from "vitest";
import { inputFor, trial } from "./parser.ts";
import { PARSERS } from "./parsers.ts";

/** `npm run fuzz` tries as many as it is told to. */
const INPUTS = 40;

describe.each(PARSERS)("the parser of $name", (parser) => {
  it("reads its samples", async () => {
    for (const sample of parser.samples) await parser.parse(Buffer.from(sample));
  });

  it("reads or refuses damaged files, and never crashes", async () => {
    for (let number = 0; number < INPUTS; number++) {
      const outcome = await trial(parser, inputFor(parser, number));
      expect(outcome, `input ${number}`).not.toHaveProperty("error");
    }
  });
});

it("tells a crash from a refusal", async () => {
  const parser = { name: "JSON", samples: [], parse: (bytes) => JSON.parse(bytes) };
  expect(await trial(parser, Buffer.from("{"))).toMatchObject({ status: "crashed" });
});
