import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { KIND_NAMES } from "../../src/check.ts";
import { UNDECIDED_RULES } from "../../src/proof/budget.ts";
import { COMMON_RULES } from "../../src/proof/claims.ts";
import { CHECKERS } from "../support/catalogue.ts";
import { outcome } from "./support/verdicts.ts";

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");

test("the page on records has an example of each kind, and all are verified", () => {
  const blocks = [...page("records").matchAll(/```json(.*?)```/gs)];
  const examples = blocks.map(([, json]) => JSON.parse(json));
  expect(new Set(examples.map(({ kind }) => kind))).toEqual(new Set(KIND_NAMES));
  expect(examples.filter((record) => outcome(record) !== "verified")).toEqual([]);
});

test("the page on claims has a row for every rule", () => {
  const heads = page("claims")
    .match(/^\|[^|]*/gm)
    .join();
  const own = Object.values(CHECKERS).flatMap(({ rules }) => rules);
  const rules = [...COMMON_RULES, ...UNDECIDED_RULES, ...own];
  expect(rules.filter((rule) => !heads.includes(`\`${rule}\``))).toEqual([]);
});
