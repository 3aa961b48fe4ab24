import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { keyPath } from "../../src/io/validate.ts";
import { withYamlValue } from "../../src/io/yaml-change.ts";

const change = (text: string, key: string, value: unknown) =>
  withYamlValue(text, keyPath(key), value);

test.each([
  ["title:   Old  # note\nseed: 007\n", "title", "New", "title: New  # note\nseed: 007\n"],
  ["title: # none\nseed: a\n", "title", "A: b", 'title: "A: b" # none\nseed: a\n'],
  ["title: Old # note\nseed: a\n", "title", undefined, "# note\nseed: a\n"],
  [
    "seed: a\n\n# Why\nsections:\n  - x\n",
    "author",
    "Me",
    "seed: a\nauthor: Me\n\n# Why\nsections:\n  - x\n",
  ],
  ["seed: a", "show.ids", false, "seed: a\nshow: { ids: false }"],
  ["seed: a\nshow:\n  ids: false\n", "show.ids", undefined, "seed: a\n"],
  ["seed: a\n", "editions[0].trim", "A5", "seed: a\neditions: [{ trim: A5 }]\n"],
  ["e:\n  - { trim: 8,5x11, a: 1 } # b\n", "e[0].trim", "6x9", "e:\n  - { trim: 6x9, a: 1 } # b\n"],
  [
    "e:\n  - { trim: 8,5x11 }\n",
    "e[0].a.b",
    "#123456",
    'e:\n  - { trim: 8,5x11, a: { b: "#123456" } }\n',
  ],
  ["e:\n  - trim: A5\n    a: 1\n", "e[0].trim", undefined, "e:\n  - a: 1\n"],
  [
    "e:\n  - a: 1 # b\n  # c\n  - a: 2\n",
    "e[0].z",
    true,
    "e:\n  - a: 1 # b\n    z: true\n  # c\n  - a: 2\n",
  ],
  ["cover: true # b\n", "cover.colour", "red", "cover: { colour: red } # b\n"],
  ["a: x # b\nc: 1\n", "a", "One\n\nTwo", "a: |- # b\n  One\n\n  Two\nc: 1\n"],
  ["a: | # b\n  One\n\n# d\nc: 1\n", "a", "Two", "# b\na: Two\n\n# d\nc: 1\n"],
  ["a: 1\nshow: # b\n  # c\n  ids: false # d\n", "show.ids", undefined, "a: 1\n# b\n# c\n# d\n"],
  ["block:\n  - gun # b\n", "block", ["gun", "null"], 'block:\n  - gun # b\n  - "null"\n'],
  ["a: &x { b: 1 }\nc: *x\n", "c.b", 2, "a: &x { b: 1 }\nc: { b: 2 }\n"],
  ['{\n  // b\n  "a": 1\n}\n', "c.d", "e", '{\n  // b\n  "a": 1,\n  "c": {"d":"e"}\n}\n'],
])("%j with %s set to %j keeps all else", (text, key, value, expected) => {
  expect(change(text, key, value)).toBe(expected);
});

test("a value that another key shares is refused", () => {
  expect(() => change("a: &x { b: 1 }\nc: *x\n", "a.b", 2)).toThrow(/a\.b: it is shared/);
});

test("any text comes back as it was given, in a block and between braces", () => {
  const piece = fc.constantFrom(..."a1 :#-,'\"\n\\{}&*|%é".split(""), "true", "007", "{date}");
  const texts = fc.string({ unit: piece, minLength: 1 }).map((text) => `${text}a`.trim());
  fc.assert(
    fc.property(texts, (text) => {
      const changed = change(change("a: x # note\nb: { c: y }\n", "a", text), "b.c", text);
      expect(parse(changed)).toEqual({ a: text, b: { c: text } });
      expect(changed).toContain("# note");
    }),
    { numRuns: 60 },
  );
});
