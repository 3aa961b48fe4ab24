import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MEGABYTE, readUserFile, writeNew, writeWhole } from "../../src/io/files.ts";
import { decodeText } from "../../src/io/text.ts";
import { scratch } from "../support/cli.ts";

describe("text as people save it", () => {
  const saved = "Löwe – 5 €\r\nStraße\r";
  it.each(
    Object.entries({
      "UTF-8": Buffer.from(saved),
      "UTF-8 with a mark": Buffer.from(`\ufeff${saved}`),
      "UTF-16LE": Buffer.from(`\ufeff${saved}`, "utf16le"),
      "UTF-16BE": Buffer.from(`\ufeff${saved}`, "utf16le").swap16(),
      "UTF-16 with no mark": Buffer.from(saved, "utf16le"),
      "Windows-1252 with a Ctrl-Z": Buffer.from("L\xf6we \x96 5 \x80\r\nStra\xdfe\r\x1a", "latin1"),
    }),
  )("is the same in %s", (_, bytes) => {
    expect(decodeText(bytes)).toBe("Löwe – 5 €\nStraße\n");
  });

  it("is not made out of a binary file", () => {
    expect(() => decodeText(Uint8Array.of(0x89, 0, 0, 1, 2, 3))).toThrow("not a text file");
  });
});

describe("reading a file", () => {
  it("names the file and the cause", async () => {
    const folder = scratch({ big: Buffer.alloc(MEGABYTE + 1) });
    const read = (name: string) => readUserFile(join(folder, name), MEGABYTE, decodeText);
    await expect(read("big")).rejects.toThrow(/big: it is larger than the limit of 1 MB/);
    await expect(read("gone")).rejects.toThrow(/gone: there is no such file/);
    await expect(read(".")).rejects.toThrow("this is a folder");
  });
});

describe("writing a file", () => {
  it("leaves the old one, and no litter, when the content fails half way", async () => {
    const folder = scratch({ book: "old" });
    function* failing() {
      yield "new";
      throw new Error("half way");
    }
    await expect(writeWhole(join(folder, "book"), failing())).rejects.toThrow("half way");
    expect([readdirSync(folder), readFileSync(join(folder, "book"), "utf8")]).toEqual([
      ["book"],
      "old",
    ]);
  });

  it("replaces other content only when forced", async () => {
    const file = join(scratch(), "new folder", "book");
    await writeNew(file, "first");
    await writeNew(file, "first");
    await expect(writeNew(file, "second")).rejects.toThrow("add --force");
    await writeNew(file, "second", true);
    expect(readFileSync(file, "utf8")).toBe("second");
  });
});
