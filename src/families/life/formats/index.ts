/** Life files as records, and records as Life files. */

import { decodeStart } from "../../../io/text.ts";
import { UserError } from "../../../kit/errors.ts";
import { type Exporter, type Formats, type Importer, SURENESS } from "../../../kit/formats.ts";
import type { Pattern } from "../model/pattern.ts";
import { writePlaintext } from "./plaintext.ts";
import { looksLikePattern } from "./read.ts";
import { patternOfRecord } from "./record.ts";
import { writeRle } from "./rle.ts";

/** Without its header, a Life file could pass for a list of numbers or a grid of letters. */
const HEADER = /^\s*(?:#Life|!|\[M2\])|^x *= *\d/i;
const HEADER_BYTES = 1024;

const importer: Importer = {
  reads: "Life patterns",
  claims: "For a Life pattern: still-life, 'oscillator 3', 'spaceship 4' or garden-of-eden",
  recognise({ bytes }) {
    if (!looksLikePattern(bytes)) return undefined;
    // A row of dots is enough to begin a Life pattern, so any other reading comes first.
    const hasHeader = HEADER.test(decodeStart(bytes.subarray(0, HEADER_BYTES)));
    return hasHeader ? SURENESS.declared : SURENESS.remote;
  },
  read: async ({ bytes, claim }) => (await import("./claim.ts")).readLifeClaim(bytes, claim),
};

export const formats: Formats = {
  importers: [importer],
  exporters: [exporter("rle", writeRle), exporter("cells", writePlaintext)],
};

function exporter(format: string, write: (pattern: Pattern, name?: string) => string): Exporter {
  return {
    format,
    kinds: ["life-reverse", "life-still", "life-forward", "life-pattern"],
    write(record) {
      const pattern = patternOfRecord(record);
      if (!pattern) throw new UserError("it has no solution, so there is no board to write.");
      return write(pattern, record.id);
    },
  };
}
