import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseRecordText, recordTexts } from "../../src/io/records.ts";
import { UserError } from "../../src/kit/errors.ts";

const [A, B] = ["a", "ü"].map((id) => ({ id, kind: "maze", puzzle: { rows: ["5"] } }));
const LINES = [A, B].map((record) => JSON.stringify(record));

async function split(content: string | Uint8Array, chunkSize = 65_536) {
  const bytes = Buffer.from(content);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const found = [];
  for await (const text of recordTexts(chunks())) found.push(text);
  return found;
}

describe("a file of records", () => {
  it.each(
    Object.entries({
      "one a line": LINES.join("\n"),
      "CRLF, a byte-order mark and empty lines": `\ufeff${LINES.join("\r\n\r\n")}\r\n`,
      "CR alone": LINES.join("\r"),
      "UTF-16": Buffer.from(`\ufeff${LINES.join("\n")}`, "utf16le"),
      "Windows-1252": Buffer.from(LINES.join("\n"), "latin1"),
      "an array": JSON.stringify([A, B], null, 2),
      "indented, one after the other": [A, B]
        .map((record) => JSON.stringify(record, null, 2))
        .join("\n"),
    }),
  )("may be %s", async (_, content) => {
    expect((await split(content)).map(parseRecordText)).toEqual([A, B]);
  });

  it("loses only the line that was cut short or is no record", async () => {
    const found = await split([LINES[0].slice(0, 20), LINES[1], "oops", LINES[0]].join("\n"));
    expect(found.map(({ line }) => line)).toEqual([1, 2, 3, 4]);
    expect([found[1], found[3]].map(parseRecordText)).toEqual([B, A]);
    expect(() => parseRecordText(found[2])).toThrow(/^line 3: this is not valid JSON/);
  });

  it.each(["\n", "\r\n", "\r"])(
    "is streamed with true line numbers wherever %j is cut",
    async (end) => {
      const count = 30_000;
      const found = await split(`${LINES[1]}${end}`.repeat(count), 4099);
      expect(found).toHaveLength(count);
      expect(found.filter(({ line, text }, at) => line !== at + 1 || text !== LINES[1])).toEqual(
        [],
      );
    },
  );

  it("gives texts or a clear error for any bytes", async () => {
    const deep = `[${"[".repeat(50_000)}${"]".repeat(50_000)}]`;
    const content = fc.oneof(
      fc.uint8Array(),
      fc.json(),
      fc.constant(deep),
      fc.nat(99).map((end) => LINES.join("\n").slice(0, end)),
    );
    const survives = fc.asyncProperty(content, async (bytes) => {
      const outcome = await split(bytes)
        .then((found) => found.map(parseRecordText))
        .catch((error) => error);
      return Array.isArray(outcome) || outcome instanceof UserError;
    });
    await fc.assert(survives);
  });
});
