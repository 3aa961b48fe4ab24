import { expect, test } from "vitest";
import { oneLine, quoted } from "../../src/kit/user-text.ts";

test("a quotation is cut between characters, and holds nothing that a terminal would act on", () => {
  expect(quoted("a\x1b[2Jb")).toBe('"a [2Jb"');
  expect(quoted("🐈".repeat(30))).toBe(`"${"🐈".repeat(19)}…"`);
});

test("a clue is put on one line", () => {
  expect(oneLine(" Cafe\u0301\r\n\tau  lait ")).toBe("Café au lait");
});
