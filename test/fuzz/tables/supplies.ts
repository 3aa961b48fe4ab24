/** Word lists and masks. */

import { strFromU8, unzipSync } from "fflate";
import { encode } from "jpeg-js";
import { PNG } from "pngjs";
import { readMask } from "../../../src/art/masks/read.ts";
import { LANGUAGES } from "../../../src/kit/language.ts";
import { readWordList } from "../../../src/words/lists/word-list.ts";
import { zip } from "../../words/workbook.ts";
import { fixtures, type Parser } from "../parser.ts";

const lists = (...names: string[]) => fixtures(...names.map((name) => `word-lists/${name}`));

/** What is read must also be fit for a grid. */
async function readList(bytes: Buffer): Promise<void> {
  const letters = ([undefined, "keep", "fold"] as const)[bytes.length % 3];
  const { entries } = await readWordList(
    bytes,
    LANGUAGES[bytes.length % LANGUAGES.length],
    letters,
  );
  const unfit = entries.find(({ word }) => !/^(?:\p{L}{2,}|\p{Nd}{2,})$/u.test(word));
  if (unfit) throw new Error(`${JSON.stringify(unfit)} cannot go into a grid`);
}

async function readShape(bytes: Buffer): Promise<void> {
  const { rows } = (await readMask(bytes, bytes.length % 4 === 0)).mask;
  const isSound = rows.every((row) => row.length === rows[0].length && /^[#.]+$/.test(row));
  if (!isSound) throw new Error(`${rows} is no mask`);
}

/** A workbook's parts as one text, since damage to the archive seldom gets past its checksums. */
function unpacked(archive: Buffer): string {
  return Object.entries(unzipSync(archive))
    .filter(([name]) => !/theme|docProps|Content/.test(name))
    .map(([name, part]) => `${name}\f${strFromU8(part).replace(/<colors>.*<\/colors>/, "")}`)
    .join("\v");
}

function repacked(bytes: Buffer): Buffer {
  const parts = bytes.toString().split("\v");
  return zip(
    Object.fromEntries(
      parts.map((part) => [
        part.split("\f")[0].slice(0, 99).replace(/^__/, ""),
        part.split("\f")[1] ?? "",
      ]),
    ),
  );
}

const picture = new PNG({ width: 12, height: 12 });
picture.data = Buffer.from(
  picture.data.map((_, at) => (at % 4 < 3 && at % 48 > at / 12 ? 0 : 255)),
);
const WORKBOOKS = lists("typed-cells.xlsx", "hidden-sheet.xlsx", "zip64.xlsx");

export const SUPPLY_PARSERS: readonly Parser[] = [
  {
    name: "word lists",
    samples: [
      ...lists("word-space-clue.txt", "cabecera.csv", "artikel.csv", "stress-marks.txt"),
      ...lists("ampersand.txt", "numbers.txt", "hebrew.txt", "pasted-html.csv"),
      'Title\n\nWord,Clue,Score\ncat,"Pet, ""Tom""",50\nLöwe (m),Big cat,60\nTotal,,110\n',
      "144 - 12 x 12\n1066 - Year of Hastings\n81 - 9 x 9",
      "1. le chat / Il miaule\n2. l’arbre / Il pousse\n3. une pomme / Un fruit",
    ],
    parse: readList,
  },
  { name: "workbook archives", samples: WORKBOOKS, parse: readList },
  {
    name: "workbook parts",
    samples: WORKBOOKS.map(unpacked),
    parse: (bytes) => readList(repacked(bytes)),
  },
  {
    name: "text masks",
    samples: [...fixtures("masks/x-is-off-mask.txt"), " #\n###\n █ \n"],
    parse: readShape,
  },
  {
    name: "PNG and JPEG masks",
    samples: [PNG.sync.write(picture), encode(picture, 80).data],
    parse: readShape,
  },
  {
    name: "SVG masks",
    samples: [
      '<svg viewBox="0 0 400 9"><g transform="scale(2)"><path d="M1 1h90v2a1 1 0 0 1-9 1z"/></g><circle cx="300" cy="4" r="3" stroke="red"/></svg>',
    ],
    parse: readShape,
  },
];
