/** Life files as records, and records as Life files. */

import { UserError } from "../../../kit/errors.ts";
import { type Exporter, type Formats, type Importer, SURENESS } from "../../../kit/formats.ts";
import { CLAIMS } from "../../../proof/record.ts";
import type { Pattern } from "../model/pattern.ts";
import { writePlaintext } from "./plaintext.ts";
import { surenessOf } from "./read.ts";
import { patternOfRecord } from "./record.ts";
import { writeRle } from "./rle.ts";

const importer: Importer = {
  reads: "Life patterns",
  claims: "For a Life pattern: still-life, 'oscillator 3', 'spaceship 4' or garden-of-eden",
  kinds: ["life-pattern", "life-reverse"],
  recognise({ bytes, claim, kind }) {
    const sureness = surenessOf(bytes) ?? (kind === undefined ? undefined : SURENESS.remote);
    // Nothing else takes such a claim.
    const isClaimed = claim !== undefined && !CLAIMS.some((usual) => usual === claim);
    return sureness === SURENESS.remote && isClaimed ? SURENESS.likely : sureness;
  },
  async read({ bytes, claim, kind }) {
    return (await import("./claim.ts")).readLifeClaim(bytes, claim, kind === "life-reverse");
  },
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
