import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { byKey } from "../../src/io/validate.ts";
import { parseYaml } from "../../src/io/yaml.ts";
import { type Config, parseConfig, readConfig } from "../../src/job/config.ts";
import { safeName } from "../../src/job/names.ts";
import { UserError } from "../../src/kit/errors.ts";
import { catalogue } from "../support/catalogue.ts";
import { scratch } from "../support/cli.ts";

const CLEAN = `title: "2027"
subtitle: Rätsel für den Winter
seed: "007"
sections:
  - kind: maze
    count: 20
    grade: hard
    width: 25
editions:
  - { profile: kdp, trim: 8.5x11 }
`;

function read(content: string | Uint8Array, name = "book.yaml") {
  return readConfig(join(scratch({ [name]: content }), name), catalogue);
}

function meaning({ book, seed, sections, editions }: Config) {
  const trims = editions.map(({ trim, ...rest }) => ({ ...rest, trim: trim?.replace(",", ".") }));
  return {
    book,
    seed,
    trims,
    sections: sections.map(({ kind, count, ends }) => [kind, count, ends]),
  };
}

async function refusal(content: string | Uint8Array) {
  const error = await read(content).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  return error.message.replace(/^.*book\.yaml/, "book.yaml");
}

describe("a config as people save it means the same as a clean one", () => {
  const json = JSON.stringify(parseYaml(CLEAN).value, null, "\t");
  test.each<[string, string | Uint8Array]>([
    ["a byte-order mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["Windows-1252", Buffer.from(CLEAN, "latin1")],
    ["decomposed accents", CLEAN.normalize("NFD")],
    ["trailing spaces and tabs", CLEAN.replaceAll("\n", " \t\n")],
    ["a tab after each colon", CLEAN.replaceAll(": ", ":\t")],
    ["no-break spaces", CLEAN.replaceAll("  ", "\u00a0\u00a0").replaceAll(": ", ":\u00a0")],
    ["a title and a seed that look like numbers", CLEAN.replaceAll('"', "")],
    ["quoted numbers", CLEAN.replace("20\n", '"20"\n').replace("25", "'25'")],
    ["capitals", CLEAN.replace("hard", "Hard").replace("maze", "MAZE").replace("kdp", "KDP")],
    ["a decimal comma between braces", CLEAN.replace("8.5", "8,5")],
    ["keys with no value", `${CLEAN}author:\nseries:\n`],
    ["anchors and merges", CLEAN.replace("width: 25", "<<: &size { width: 25 }")],
    ["JSON indented with tabs", json],
    ["JSON with comments", `// Volume one\n${json.replace("\n", "\n\t// the cover: blue\n")}`],
  ])("%s", async (_, content) => {
    expect(meaning(await read(content))).toEqual(meaning(await read(CLEAN)));
  });

  test("the clean one is read as written", async () => {
    expect(await read(CLEAN, "mein Rätsel buch.yml")).toMatchObject({
      name: "mein Rätsel buch",
      seed: "007",
      book: { title: "2027", subtitle: "Rätsel für den Winter", language: "en" },
      sections: [
        { kind: { name: "maze" }, count: 20, ends: [{ width: 25, grade: "hard" }, { width: 25 }] },
      ],
    });
  });

  test("a seed of {date} alone is text, though YAML would take it for a map", async () => {
    expect((await read("seed: {date}")).seed).toBe("{date}");
  });

  test("sections may be absent, for a book that is only printed", async () => {
    expect(await read("title: Reprint")).toMatchObject({
      sections: [],
      editions: [{ profile: "home" }],
    });
  });
});

describe("a fault is named with its file, line and key", () => {
  test.each([
    ["grade: hard", "grade: hrad", /^book.yaml:7: sections\[0\].grade: .*Did you mean "hard"/],
    ["width", "widht", /^book.yaml:8: sections\[0\].widht: .*Did you mean "width"/],
    ["count", "cuont", /^book.yaml:6: sections\[0\].cuont: .*Did you mean "count"/],
    ["maze", "mase", /^book.yaml:5: sections\[0\].kind: .*Did you mean "maze"/],
    ["sections", "section", /^book.yaml:4: section: .*Did you mean "sections"/],
    ["trim", "trimm", /^book.yaml:10: editions\[0\].trimm: .*Did you mean "trim"/],
    ["count: 20", "count: many", /^book.yaml:6: sections\[0\].count: must be a whole number/],
    ["count: 20", "count: 1000000000", /count: must be a whole number from 1 to 1,000,000/],
    ["count: 20", "count: 1.000", /count: must be a whole number/],
    ["    count: 20\n", "", /^book.yaml:5: sections\[0\].count: it is missing/],
    ["kind: maze\n    ", "", /sections\[0\].kind: it is missing. Choose from: .*maze/],
    ["profile: kdp", "profile:kdp", /^book.yaml:10: .*put a space after the colon/],
    ["  - kind", "    kind", /^book.yaml:4: sections: must be a list/],
    ["    width", "\twidth", /^book.yaml:8: .*Indent with spaces/],
    ["width: 25", "count: 25", /^book.yaml:8: count: it is already given on line 6/],
    ["für den", "für: den", /^book.yaml:2: .*colon in quotes/],
    ["den Winter", "Band #2", /^book.yaml:2: YAML would drop "#2"/],
    [" }", "", /^book.yaml:\d+: this is not valid YAML or JSON/],
    ["editions:", "---\neditions:", /^book.yaml:9: a second document/],
    ['seed: "007"', "ledger: a.sqlite", /^book.yaml:3: ledger: .*Add `series`/],
    ["width: 25", "width: 5..x", /^book.yaml:8: sections\[0\].width: must be a whole number/],
    ["width: 25", "grid: hex..polar", /grid: only grades and numbers can ramp/],
  ])("%j as %j", async (right, wrong, message) => {
    expect(await refusal(CLEAN.replace(right, wrong))).toMatch(message);
  });

  test.each(["", "just words", "- a\n- b"])("%j is not a config", async (content) => {
    expect(await refusal(content)).toMatch(/^book.yaml: this is not a config/);
  });
});

describe("limits", () => {
  const laughs = Array.from(
    { length: 30 },
    (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`,
  );
  const merges = Array.from(
    { length: 60 },
    (_, at) => `a${at + 1}: &a${at + 1} { <<: [*a${at}, *a${at}] }`,
  );
  test.each([
    ["size", `# ${"x".repeat(300_000)}`, /larger than the limit/],
    ["an alias bomb", `a0: &a0 [x]\n${laughs.join("\n")}`, /aliases/],
    ["a bomb of empty lists", `a0: &a0 []\n${laughs.join("\n")}`, /aliases/],
    ["a merge bomb", `a0: &a0 { x: 1 }\n${merges.join("\n")}`, /aliases/],
    ["a bomb of empty merges", `a0: &a0 {}\n${merges.join("\n")}`, /aliases/],
    ["many aliases", `a: &a x\nb: [${"*a,".repeat(3000)}]`, /aliases/],
    ["a circle", "sections: &a [*a]", /nested more than/],
    ["nesting", `title: ${"[".repeat(50_000)}${"]".repeat(50_000)}`, /nested more than/],
    ["sections", `sections:\n${"- { kind: maze, count: 1 }\n".repeat(1001)}`, /at most 1000/],
    ["editions", `editions:\n${"- {}\n".repeat(21)}`, /at most 20/],
  ])("%s", async (_, content, message) => {
    expect(await refusal(content)).toMatch(message);
  });
});

test("any damage to a config gives a config or a UserError", () => {
  const splice = fc.tuple(
    fc.nat(CLEAN.length),
    fc.nat(12),
    fc.string({ unit: fc.constantFrom(..."[]{}&*!|>:-?,\"'#%\n\t a1.<") }),
  );
  fc.assert(
    fc.property(fc.array(splice, { maxLength: 3 }), (splices) => {
      const damaged = splices.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        CLEAN,
      );
      try {
        parseConfig(parseYaml(damaged).value, { name: "", folder: ".", locate: byKey }, catalogue);
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
    { numRuns: 600 },
  );
});

test("any text makes a safe file name, and no two texts the same one", () => {
  expect(safeName("winter-2027-01-31")).toBe("winter-2027-01-31");
  const awkward = fc.string({
    unit: fc.constantFrom(..."/\\.: aä\0\n-𝔸"),
    minLength: 1,
    maxLength: 150,
  });
  fc.assert(
    fc.property(awkward, awkward, (one, other) => {
      expect(safeName(one)).toMatch(/^[\p{L}\d][\p{L}\d.-]*$/u);
      expect(Buffer.byteLength(safeName(one))).toBeLessThan(120);
      expect(safeName(one) === safeName(other)).toBe(one === other);
    }),
  );
});
