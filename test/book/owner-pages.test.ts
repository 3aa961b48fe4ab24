import { encode } from "jpeg-js";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { parseMarkdown } from "../../src/book/owner-pages/markdown.ts";
import { linesOf, plainText, typographicSpans } from "../../src/book/owner-pages/rich-text.ts";
import { mazes, pressOf, printed } from "../support/books.ts";
import { scratch } from "../support/cli.ts";
import { runsOf, textsOf } from "./pages.ts";

const red = (width: number, height: number) => ({
  width,
  height,
  data: Buffer.alloc(4 * width * height, Buffer.from([255, 0, 0, 255])),
});
const png = (width: number, height: number) =>
  PNG.sync.write(Object.assign(new PNG(), red(width, height)));

function outline(markdown: string) {
  return parseMarkdown(markdown).map((it) => ("spans" in it ? plainText(it.spans) : it.type));
}

describe("Markdown", () => {
  test.each([
    ["For Ann,\nwith love", ["For Ann,\nwith love"]],
    [`${"word ".repeat(12)}end\nand on`, [`${"word ".repeat(12)}end and on`]],
    ["a<br>b &amp; \\<c> <!-- note -->", ["a\nb & <c> "]],
    ["Owner\n________\n\n---", ["Owner", "writing-line", "divider"]],
    ["Name:______ Age:______", ["Name:______ Age:______"]],
    ["[Shop](https://a.example) www.b.example", ["Shop (https://a.example) www.b.example"]],
    ["#\u00a0Title", ["Title"]],
    ["      For Ann", ["  For Ann"]],
    ["a ![](x.png) b ![Scan](qr:hello)", ["a ", "picture", " b ", "qr"]],
  ])("reads %j", (markdown, expected) => {
    expect(outline(markdown)).toEqual(expected);
  });

  test("numbers and nests lists", () => {
    expect(parseMarkdown("3. a\n4. b\n   - c")).toMatchObject([
      { marker: 3, depth: 1 },
      { marker: 4, depth: 1 },
      { marker: "bullet", depth: 2, line: 3 },
    ]);
  });

  test("sets quotes across emphasis", () => {
    const spans = [{ text: 'Lisez "' }, { text: "L'île", italic: true }, { text: '"!' }];
    expect(typographicSpans(spans, "fr").map(({ text }) => text.replace(/\u00a0/g, ""))).toEqual([
      "Lisez «",
      "L’île",
      "»!",
    ]);
  });

  test("breaks lines at spaces, not at a change of emphasis, and loses nothing", () => {
    const spans = [{ text: "one tw" }, { text: "o\nx abcdefgh", bold: true }];
    const lines = linesOf(spans, 6, (line) => plainText(line).length);
    expect(lines.map(plainText)).toEqual(["one", "two", "x abcd", "efgh"]);
  });
});

test.each([
  [undefined, "page.md: there is no such file"],
  [" \n", "page.md: it is empty"],
  ["# A\n\n![](lost.png)", /page.md:3: .*lost.png: there is no such file/],
  ["![](page.md)", /page.md:1: .*neither a JPEG nor a PNG/],
  ["![](https://example.com/a.png)", "page.md:1: a picture must be a file"],
  ["![](a.png){width=wide}", "page.md:1: write a picture's width"],
  ["A\n\nB 易", 'page.md:3: this text holds "易"'],
  ["A\n\n| a |\n|---|\n| b |", "page.md:3: a table cannot be printed"],
  ["<center>A</center>", "page.md:1: HTML cannot be printed"],
  [`![](qr:${"a".repeat(501)})`, "page.md:1: a QR code holds 1 to 500 bytes"],
  ["a".repeat(50_001), "limit of 50000 characters"],
])("a page is refused before any work (%#)", async (markdown, message) => {
  const folder = scratch(markdown === undefined ? {} : { "page.md": markdown });
  await expect(pressOf([{}], { pages: { back: "page.md" } }, folder)).rejects.toThrow(message);
});

test("a short page is centred, and a long one runs on from the margin", async () => {
  const files = {
    "short.md": Buffer.from('For "Ann"'),
    "long.md": Buffer.from(`# The author\n\n${"She writes. ".repeat(900)}Finis.`),
  };
  const book = { pages: { front: ["short.md"], back: ["long.md"] } };
  const { bytes } = await printed({ profile: "screen" }, mazes(1), { book, files });
  const [runs, texts] = [await runsOf(bytes()), await textsOf(bytes())];
  // A4 is 595 points wide.
  expect(runs[2]).toMatchObject([{ text: "For “Ann”", x: expect.closeTo(268, -1) }]);
  const long = texts.slice(texts.findIndex((text) => text.includes("The author")));
  expect(long.length).toBeGreaterThan(1);
  expect(long.join(" ").match(/writes/g)).toHaveLength(900);
  expect(runs.at(-1)?.at(-1)?.x).toBeLessThan(80);
});

test("pictures are grey for a print house, pass preflight, and a coarse one is noted", async () => {
  const files = {
    "page.md": Buffer.from("![](my%20logo.png){width=50%}\n\n![](photo.jpg)"),
    "my logo.png": png(40, 20),
    "photo.jpg": encode(red(60, 30)).data,
  };
  const edition = { profile: "ingram", trim: "6x9", cover: false, readBack: false };
  const book = { pages: { front: "page.md" } };
  const { bytes, report } = await printed(edition, mazes(6), { book, files });
  expect(report.status).toBe("printed");
  expect(report.notes.filter((note) => note.includes("dpi"))).toEqual([
    expect.stringMatching(/^my logo.png prints at 1\d dpi/),
  ]);
  const pdf = bytes().toString("latin1");
  expect(pdf.match(/\/Subtype \/Image[^>]*\/ColorSpace \/DeviceGray/g)).toHaveLength(2);
  expect(pdf).not.toContain("DeviceRGB");
});

test("the contents list a chapter of the owner's at the back, but no short page", async () => {
  const files = {
    "short.md": Buffer.from("# Also by Ann\n\nMore Mazes"),
    "long.md": Buffer.from(`# The author\n\n${"She writes. ".repeat(90)}`),
  };
  const book = { pages: { back: ["short.md", "long.md"] } };
  const { bytes } = await printed({ profile: "screen" }, mazes(1), { book, files });
  const texts = await textsOf(bytes());
  const contents = texts.find((text) => text.includes("Contents"));
  expect(contents).toContain(`The author ${texts.length}`);
  expect(contents).not.toContain("Also by");
});
