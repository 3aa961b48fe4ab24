import fc from "fast-check";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/kit/language.ts";
import { typographic, withoutTypography } from "../../src/kit/typography.ts";

test.each([
  ["en", `"It's 'so' easy," she said.`, "“It’s ‘so’ easy,” she said."],
  ["en", `"'Nested'"`, "“‘Nested’”"],
  ["en", "Rock 'n' roll of the '90s, the boys' hit", "Rock ’n’ roll of the ’90s, the boys’ hit"],
  ["en", `A 12" disc, "No. 5"`, `A 12" disc, “No. 5”`],
  ["en", '"___ Maria" (3)', "“___ Maria” (3)"],
  ["en-GB", "'Don't,' he said", "‘Don’t,’ he said"],
  ["de", `"Wie geht's?", fragt 'er'`, "„Wie geht’s?“, fragt ‚er‘"],
  ["es", '¿"Qué"? ¡Sí!', "¿«Qué»? ¡Sí!"],
  ["fr", `L'été "chaud": oui ! Vraiment?!`, "L’été «~chaud~»~: oui~! Vraiment~?!"],
  ["fr", 'Il dit " oui " à 12:30', "Il dit «~oui~» à 12:30"],
  ["fr", "Voir https://example.com/?a=1;b", "Voir https://example.com/?a=1;b"],
] as const)("in %s, %s is set as %s", (language, typed, set) => {
  expect(typographic(typed, language)).toBe(set.replaceAll("~", "\u00a0"));
});

test("setting is done once, and a reader sees through it", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."ab5 \"'?:;!«»(.,") });
  fc.assert(
    fc.property(texts, fc.constantFrom(...LANGUAGES), (typed, language) => {
      const set = typographic(typed, language);
      expect(typographic(set, language)).toBe(set);
      expect(withoutTypography(set)).toBe(withoutTypography(typed));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a reader still tells other words and marks apart", () => {
  const texts = ["Its", "It's", "It s", "It's?", "It's!"];
  expect(new Set(texts.map(withoutTypography)).size).toBe(texts.length);
});
