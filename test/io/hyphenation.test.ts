import { expect, test } from "vitest";
import { syllablesOf } from "../../src/io/hyphenation.ts";

// As Duden, Merriam-Webster, Le Robert and the Academia break them.
test.each([
  ["de", "Klos-ter-vor-ste-her"],
  ["de", "Zu-cker"],
  ["de", "Abend-essen"],
  ["de", "Rei-fe-prü-fung"],
  ["en", "wrong-do-ing"],
  ["fr", "fro-mage"],
  ["es", "mu-cha-cho"],
] as const)("breaks in %s as a dictionary does: %s", (language, broken) => {
  expect(syllablesOf(broken.replaceAll("-", ""), language).join("-")).toBe(broken);
});

test("takes no fewer than three letters of an English word over, whatever follows them", () => {
  expect(syllablesOf("located,", "en")).toEqual(["lo", "cated,"]);
});
