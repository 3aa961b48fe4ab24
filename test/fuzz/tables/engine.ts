/** The engine's own files: records, configs and layouts. */

import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { parseLayout } from "../../../src/certify/book-papers.ts";
import { parseRecordText, recordTexts } from "../../../src/io/records.ts";
import { decodeText } from "../../../src/io/text.ts";
import { parseYaml } from "../../../src/io/yaml.ts";
import { parseConfig } from "../../../src/job/config.ts";
import { checkRecord } from "../../../src/proof/index.ts";
import { catalogue } from "../../support/catalogue.ts";
import { fixtures, type Parser } from "../parser.ts";

const textOf = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

/** The manual has a record of every kind. */
const RECORDS = [...textOf("docs/records.md").matchAll(/```json\n([^`]+)```/g)].map(
  ([, record]) => record,
);

/** A checker catches its own faults and calls the record undecided, which would hide a crash. */
export function checkBriefly(json: unknown): void {
  const verdict = checkRecord(catalogue.checkers, json, { steps: 20_000 });
  if (verdict.status === "undecided" && verdict.rule === "checker-failed") {
    throw new Error(verdict.detail);
  }
}

export const ENGINE_PARSERS: readonly Parser[] = [
  {
    name: "records",
    samples: [...RECORDS, `[${RECORDS.slice(0, 3)}]`],
    async parse(bytes) {
      for await (const found of recordTexts(Readable.from([bytes]))) {
        checkBriefly(parseRecordText(found));
      }
    },
  },
  {
    name: "configs",
    samples: [
      ...["sampler", "nightly", "publisher", "teacher"].map((it) => textOf(`configs/${it}.yaml`)),
      '{"title": "T", "sections": [{"kind": "maze", "count": 2, "width": 9}], "editions": [{"profile": "kdp", "trim": "6x9"}]}',
    ],
    parse(bytes) {
      const { value, lineOf } = parseYaml(decodeText(bytes));
      const locate = (path) => ({ line: lineOf(path) });
      return parseConfig(value, { name: "book", folder: ".", locate }, catalogue);
    },
  },
  {
    name: "layout files",
    samples: fixtures("released/0.1-jobs/finished/screen.layout.json"),
    parse: parseLayout,
  },
];
