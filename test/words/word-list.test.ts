import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { enumerationOf, wordKey } from "../../src/words/letters.ts";
import { readWordList } from "../../src/words/lists/word-list.ts";
import { damaged, unlessRefused } from "./damage.ts";
import { workbook, zip } from "./workbook.ts";

const read = (file: string | Buffer) => readWordList(Buffer.from(file), "en");
const wordsOf = async (file: string | Buffer) => (await read(file)).entries.map(({ word }) => word);
const notesOf = async (file: string | Buffer) =>
  (await read(file)).notes.map(({ line, text }) => `${line ?? "-"}: ${text}`);

describe("folding", () => {
  test.each([
    ["Löwe", "LOWE", "LOEWE"],
    ["Lo\u0308we", "LOWE", "LOEWE"],
    ["Straße", "STRASSE", "STRASSE"],
    ["crème brûlée", "CREMEBRULEE", "CREMEBRULEE"],
    ["jack-o’-lantern", "JACKOLANTERN", "JACKOLANTERN"],
    ["Łódź", "LODZ", "LODZ"],
    ["ﬁancé", "FIANCE", "FIANCE"],
    ["soft\u00adhyphen\u200b", "SOFTHYPHEN", "SOFTHYPHEN"],
    ["γάτα", "ΓΑΤΑ", "ΓΑΤΑ"],
    ["чай", "ЧАЙ", "ЧАЙ"],
  ])("%s is %s in English and %s in German", (text, english, german) => {
    expect([wordKey(text, "en"), wordKey(text, "de")]).toEqual([english, german]);
  });

  test("an enumeration counts cells, not typed letters", () => {
    expect(enumerationOf("Großer Bär", "de")).toBe("7,4");
    expect(enumerationOf("ping-pong  ball", "en")).toBe("4-4,4");
    expect(enumerationOf("o'clock ", "en")).toBeUndefined();
  });
});

describe("lists of words", () => {
  test.each([
    ["one a line", "cat\nPolar Bear\nEMU\nowl"],
    ["blank lines and spaces", "\n cat \r\n\r\npolar bear\t\r\n\r\nemu\r\n\r\nowl\r\n"],
    ["commas", "cat, polar bear, emu, owl"],
    ["commas over several lines", "cat, polar bear, emu,\nowl\n"],
    ["a comma after each", "cat,\npolar bear,\nemu,\nowl"],
    ["semicolons", "cat;polar bear;emu;owl"],
    ["spaces", "cat polar-bear emu owl"],
    ["quotes", '"cat"\n"polar bear"\n"emu"\n"owl"'],
    ["numbers", "1. cat\n2) polar bear\n(3) emu\n4 owl"],
    ["numbers and tabs", "1.\tcat\n2.\tpolar bear\n3.\temu\n4.\towl"],
    ["bullets", "- cat\n* polar bear\n•emu\n–\towl"],
    ["letters", "a. cat\nb. polar bear\nc. emu\nd. owl"],
    ["capitals, hyphens and check boxes", "A) cat\n2-polar bear\n- [x] emu\n- [ ] owl"],
    ["numbers on one line", "1. cat 2. polar bear 3. emu 4. owl"],
    ["numbers in two columns", "1. cat\t2. polar bear\n3. emu\t4. owl"],
    ["a sentence", "cat, polar bear, emu, and owl."],
    ["remarks", "cat (n.)\npolar bear (noun)\nemu\nowl"],
    ["a title with no gap", "Spelling list\ncat\npolar bear\nemu\nowl"],
    ["a worksheet's blanks", "Name: ______ Date: ____\ncat\npolar bear\nemu\nowl"],
    ["a total", workbook({ A: [["cat"], ["polar bear"], ["emu"], ["owl"], ["Total", 4]] })],
    ["a header", "Word\ncat\npolar bear\nemu\nowl"],
    ["a title", "My animals\n\ncat\npolar bear\nemu\nowl"],
    ["a title over numbers", "Animals\n1. cat\n2. polar bear\n3. emu\n4. owl"],
    ["headings and comments", "# Week 3\nMammals:\ncat\npolar bear\nBirds:\nemu\nowl"],
    ["a sheet", workbook({ A: [["cat"], ["polar bear"], ["emu"], ["owl"]] })],
  ])("%s", async (_, file) => {
    const { entries } = await read(file);
    expect(entries.map(({ word }) => word)).toEqual(["CAT", "POLARBEAR", "EMU", "OWL"]);
    expect(entries.filter(({ clue }) => clue)).toEqual([]);
  });

  test.each([
    "CAT;60\nDOG;25\nWORD;50",
    "cat 60\ndog 25\nword 50",
    "Score,Word\n60,cat\n25,dog\n,word",
  ])("scores: %j", async (file) => {
    expect((await read(file)).entries).toEqual([
      { word: "CAT", score: 60 },
      { word: "DOG", score: 25 },
      { word: "WORD", score: 50 },
    ]);
  });

  test.each([
    ["CAT;30\nDOG;25\nTOTAL;55", ["CAT", "DOG"]],
    ["CAT;30\nDOG;25\nTOTAL;50", ["CAT", "DOG", "TOTAL"]],
    ["cat,Pet that purrs\ntotal,The whole amount", ["CAT", "TOTAL"]],
    ["ACROSS\n1. cat - Pet\n3. dog - It barks\nDOWN\n2. emu - Bird", ["CAT", "DOG", "EMU"]],
    ["up\ndown\nacross", ["UP", "DOWN", "ACROSS"]],
    ["E. coli\nyeast", ["ECOLI", "YEAST"]],
  ])("the rest of the list tells an entry from a label: %j", async (file, words) => {
    expect(await wordsOf(file)).toEqual(words);
  });

  test("words that are also the names of columns stay words", async () => {
    expect(await wordsOf("cat\nword\nclue\nscore")).toHaveLength(4);
    expect(await wordsOf("clue, What a detective seeks\nanswer, Reply to a question")).toHaveLength(
      2,
    );
  });
});

describe("lists with clues", () => {
  const PAIRS = [
    ["café", "Place for tea, cake or both"],
    ["ice cream", "Cold treat: a scoop - or two"],
    ["T-shirt", "Top with “short” sleeves"],
  ];
  const EXPECTED = [
    { word: "CAFE", score: 50, clue: PAIRS[0][1], spelling: "CAFÉ" },
    { word: "ICECREAM", score: 50, clue: PAIRS[1][1], enumeration: "3,5" },
    { word: "TSHIRT", score: 50, clue: PAIRS[2][1], enumeration: "1-5" },
  ];
  const lines = (line: (word: string, clue: string, number: number) => string) =>
    PAIRS.map(([word, clue], at) => line(word, clue, at + 1)).join("\n");
  const csv = lines((word, clue) => `${word},"${clue}"`);

  test.each([" - ", " – ", "—", ": ", " = ", ", ", ",", ";", "\t", " | ", "   "])(
    "parted by %j",
    async (separator) => {
      expect(await read(lines((word, clue) => word + separator + clue))).toMatchObject({
        entries: EXPECTED,
        notes: [{ line: 1, text: expect.stringContaining("é is written E") }],
      });
    },
  );

  test.each([
    ["quoted CSV", csv],
    ["spaces round the quotes", lines((word, clue) => `"${word}" , "${clue}" `)],
    ["a header", `Word,Clue\n${csv}`],
    ["a header of its own wording", `Thing,Hint\n${csv}`],
    ["titles and blank rows", `sep=,\nWeek 3,\nClass 4b,May\n,\nAnswer,Question\n${csv}\n,\n`],
    ["a title and no header", `Things we like\n${lines((word, clue) => `${word} - ${clue}`)}`],
    ["the clue first", lines((word, clue) => `${clue}\t${word}`)],
    [
      "other columns",
      `Nr.;Frage;Thema;Lösung\n${lines((word, clue, n) => `${n};${clue};x;${word}`)}`,
    ],
    ["numbers", lines((word, clue, n) => `${n}. ${word}: ${clue}`)],
    ["mixed separators", lines((word, clue, n) => word + [" - ", ": ", " = "][n - 1] + clue)],
    ["a line break in a clue", csv.replace("tea, cake", "tea,\ncake")],
    ["Markdown", `| Word | Clue |\n|---|---|\n${lines((word, clue) => `| ${word} | ${clue} |`)}`],
    [
      "bold words in a fence",
      `\`\`\`text\n${lines((word, clue) => `- **${word}** - ${clue}`)}\n\`\`\``,
    ],
    ["UTF-8 with a mark", `\ufeff${csv}`],
    ["UTF-16", Buffer.from(`\ufeff${csv}`, "utf16le")],
    ["Windows-1252", Buffer.from(csv.replace("“", "\x93").replace("”", "\x94"), "latin1")],
    [
      "a sheet",
      workbook({
        Empty: [],
        List: [["Week 3"], [], [null, "Word", "Clue"], ...PAIRS.map((pair) => [null, ...pair])],
      }),
    ],
  ])("%s", async (_, file) => {
    expect((await read(file)).entries).toEqual(EXPECTED);
  });

  test("quotation marks inside a clue are kept, with the spaces round them", async () => {
    const { entries } = await read(
      'cat,"Says, ""Meow"" , often"\ndog, "Woof" is its cry, "Grr" too',
    );
    expect(entries.map(({ clue }) => clue)).toEqual([
      'Says, "Meow" , often',
      '"Woof" is its cry, "Grr" too',
    ]);
  });

  test("capitals set a word off from its clue", async () => {
    expect((await read("CAT Pet that purrs\nEMU Big bird, but flightless")).entries).toMatchObject([
      { word: "CAT", clue: "Pet that purrs" },
      { word: "EMU", clue: "Big bird, but flightless" },
    ]);
  });

  test("scores and clues go together", async () => {
    expect((await read("CAT;60;Pet; purrs\nEMU;40")).entries).toEqual([
      { word: "CAT", score: 60, clue: "Pet; purrs" },
      { word: "EMU", score: 40 },
    ]);
  });
});

describe("notes", () => {
  test("name each entry that is merged or skipped, with its line", async () => {
    const file =
      'Our words\n\ncat,"Pet\nthat purrs"\nCAT,Tom\nR2D2,Robot\na,Article\n,Lost clue\nemu\nEmu,Bird';
    expect(await notesOf(file)).toEqual([
      '1: skipped "Our words" as a title.',
      '5: merged "CAT" with CAT of line 3, whose clue is kept.',
      '6: skipped "R2D2": "2" is not a letter.',
      '7: skipped "a": a word needs at least two letters.',
      '8: skipped "Lost clue": there is no word.',
      '10: merged "Emu" with EMU of line 9.',
    ]);
    expect((await read(file)).entries[1]).toEqual({ word: "EMU", score: 50, clue: "Bird" });
  });

  test.each([
    ["Hund,dog\nKatze,cat", "-: column 2 was read as clues."],
    ["Fruit: fig, pear, plum\nPets: cat, dog, guinea pig", "-: column 2 was read as clues."],
    ["run (verb) - Go fast\ncat - Pet that purrs", '1: left "(verb)" out of RUN.'],
    ["cat\ndog\nTotal: 2", '3: skipped "Total 2" as a total.'],
    ["cat small pet that purrs\nemu big bird that runs", "-: each line was read as one phrase."],
    ["CAT;500\nDOG;50", '1: the score "500" is not from 0 to 100, so 100 is used.'],
    ["art - Part of a start\ncat - One of the Cats", "2: the clue for CAT holds the answer."],
    ["cat\n#dog", "2: skipped a line that starts with #."],
    [`cat\n${"a".repeat(65)}`, "more than 64 letters"],
    [`cat - ${"purr ".repeat(300)}\ndog - It barks`, "its clue is over 1000 characters long"],
    [workbook({ A: [["cat"]], B: [["dog"]] }), '-: the sheet "B" was not read, only "A".'],
  ])("say how a doubtful list was read (%#)", async (file, note) => {
    expect((await notesOf(file)).join("\n")).toContain(note);
  });
});

describe("bad files", () => {
  const farCells = '<row><c r="XFD1"><v>1</v></c></row>'.repeat(1300);
  const noise = Array.from({ length: 60_000 }, (_, at) =>
    ((at * 2_654_435_761) % 2 ** 40).toString(36),
  );
  const inflated = zip({ "xl/workbook.xml": noise.join("") });
  inflated.writeUInt32LE(257 * 2 ** 20, inflated.lastIndexOf("PK\x01\x02") + 24);

  test.each([
    ["line 2: a quotation mark is never closed", 'cat,Pet\ndog,"It barks\nemu,Bird'],
    ["this is a PDF", "%PDF-1.4"],
    ["this is JSON", '["cat", "dog"]'],
    ["old or password-protected", Buffer.from("d0cf11e0a1b11ae1", "hex")],
    ["not a readable .xlsx", "PK\x03\x04 and no more"],
    ["Delete stray cells", workbook({ A: farCells })],
    ["unpacks to more than 256 MB", inflated],
    ["more than 2,000,000 lines", "\n".repeat(2_000_002)],
    ["more than 2,000,000 entries", "ab,".repeat(2_000_001)],
  ])("%s", async (message, file) => {
    await expect(read(file)).rejects.toThrow(message);
  });

  test("any damage gives distinct words of letters, or a clear refusal", async () => {
    const files = [
      Buffer.from('Title\n\nWord,Clue,Score\ncat,"Pet, ""Tom""",50\nLöwe,Big cat,60\n'),
      Buffer.from("\ufeff1. cat - Pet\n2. ice cream: Treat\n", "utf16le"),
      workbook({
        A: [
          ["Word", "Clue"],
          ["cat", "Pet"],
          ["emu", 7],
        ],
      }),
    ];
    const property = fc.asyncProperty(damaged(files), async (bytes) => {
      const words = (await unlessRefused(() => wordsOf(bytes))) ?? [];
      expect(new Set(words).size).toBe(words.length);
      for (const word of words) expect(word).toMatch(/^(?:\p{L}{2,}|\d{2,})$/u);
    });
    await fc.assert(property, { numRuns: 1500 });
  });
});
