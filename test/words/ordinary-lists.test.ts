import { describe, expect, test } from "vitest";
import { wordKey } from "../../src/words/letters.ts";
import { fixture, read } from "./support.ts";
import { workbook } from "./workbook.ts";

const PAIRS = [
  ["otter", "It swims on its back."],
  ["heron", "A tall wading bird."],
  ["stoat", "A small hunter, white in winter."],
  ["robin", "It has a red breast."],
  ["badger", "It digs a sett."],
];
const WORDS = "OTTER HERON STOAT ROBIN BADGER";
const CLUES = PAIRS.map(([, clue]) => clue);
const lines = (line: (word: string, clue: string) => string) =>
  PAIRS.map(([word, clue]) => line(word, clue)).join("\n");
const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);

describe("a word and its clue", () => {
  test("may have only a space between them, with a note", async () => {
    expect(await read(fixture("word-space-clue.txt"))).toMatchObject({
      words: WORDS,
      clues: CLUES,
      notes: expect.stringContaining("the start of each line was read as the answer"),
    });
  });

  test.each([
    " / ",
    "/",
    " ~ ",
    " ... ",
    "…",
    " :: ",
    " -> ",
    "--",
    " ― ",
    "：",
    "؛ ",
    " > ",
    ". ",
    "-",
    " ____ ",
    "\n",
  ])("may be parted by %j", async (mark) => {
    expect(await read(lines((word, clue) => word + mark + clue))).toMatchObject({
      words: WORDS,
      clues: CLUES,
    });
  });

  test.each([
    ["a capital", lines((word, clue) => `${capitalised(word)} ${clue}`)],
    ["bullets", lines((word, clue) => `- ${word} ${clue}`)],
    ["brackets round the clue", lines((word, clue) => `${word} (${clue})`)],
    ["quotes round the clue", lines((word, clue) => `${word} "${clue}"`)],
    ["the word last", lines((word, clue) => `${clue} ${word.toUpperCase()}`)],
    ["the word last, in brackets", lines((word, clue) => `${clue} (${word})`)],
    ["one forgotten dash", lines((word, clue) => `${word}${word === "robin" ? "" : " -"} ${clue}`)],
    ["two rows", workbook({ A: [PAIRS.map(([word]) => word), CLUES] })],
  ])("with %s", async (_, file) => {
    expect(await read(file)).toMatchObject({ words: WORDS, clues: CLUES });
  });

  test.each([
    "ins Gras beißen\nden Faden verlieren\ndie Daumen drücken",
    "New York City\nGreat Wall of China\nLeaning Tower of Pisa",
    "break a leg\nspill the beans\nhit the sack",
    "cat / dog / emu",
  ])("%j holds no clues", async (file) => {
    expect((await read(file)).clues).toEqual([undefined, undefined, undefined]);
  });

  test("German nouns have capitals, and so do the ends of their clues", async () => {
    const file =
      "Löwe König der Tiere\nEnte Sie quakt laut\nPferd Es wiehert\nEsel Graues Lasttier";
    expect((await read(file, "de")).words).toBe("LOEWE ENTE PFERD ESEL");
  });

  test("a sentence that is taken as one answer gets a note", async () => {
    expect((await read("cat\ndog\nemu is a bird that runs")).notes).toContain("3: read all of");
  });
});

describe("headers", () => {
  const body = lines((word, clue) => `${word};${clue}`);

  test.each([
    "Palabra;Pista",
    "RESPUESTA;Definición",
    "Mot;Définition",
    "Réponse :;Indice :",
    "Loesung;Frage",
    "Слово;Вопрос",
    "מילה;הגדרה",
    "الكلمة;التعريف",
  ])("%s is known", async (header) => {
    expect(await read(`${header}\n${body}`)).toMatchObject({ words: WORDS, notes: "" });
  });

  test.each(["Ord;Ledtråd", "SANA;VIHJE", "Column1;Column2", "english;deutsch", "単語;ヒント"])(
    "%s is told by its looks, with a note",
    async (header) => {
      const notes = expect.stringMatching(/^1: skipped .* as a header/);
      expect(await read(`${header}\n${body}`)).toMatchObject({ words: WORDS, clues: CLUES, notes });
    },
  );

  test("text over a column of scores is a header, and the scores are kept", async () => {
    const { entries } = await read("ord;poäng\ncat;60\ndog;25\nemu;40");
    expect(entries.map(({ score }) => score)).toEqual([60, 25, 40]);
  });

  test.each([
    `Ord;Ledtråd\n${lines((word, clue) => `${capitalised(word)};${clue}`)}`,
    "Animals\ncat\ndog\nemu",
  ])("a first row that is only a little odd is kept, with a note (%#)", async (file) => {
    const { words, notes } = await read(file);
    expect(words).toMatch(/^(ORD|ANIMALS) /);
    expect(notes).toMatch(/^1: .* was read as an entry. If it is a header/);
  });
});

describe("letters", () => {
  test("Spanish keeps Ñ, and elsewhere the change gets a note", async () => {
    const file = fixture("cabecera.csv");
    expect(await read(file, "es")).toMatchObject({ words: "AÑO NIÑO MAÑANA MANO LUNA", notes: "" });
    expect(await read(file)).toMatchObject({
      words: "ANO NINO MANANA MANO LUNA",
      notes: expect.stringMatching(/^2: "año" is ANO in the grid: ñ is written N/),
    });
  });

  test.each([
    ["pingüino añejo", "es", undefined, "PINGUINOAÑEJO"],
    ["an\u0303o", "es", undefined, "AÑO"],
    ["año", "es", "fold", "ANO"],
    ["¿qué?", "es", "keep", "QUÉ"],
    ["Größe", "de", "keep", "GRÖßE"],
    ["blåbær", "en", "keep", "BLÅBÆR"],
    ["cœur", "fr", undefined, "COEUR"],
    ["Hawaiʻi", "en", undefined, "HAWAII"],
    ["ˈotːer™", "en", "keep", "OTER"],
    ["ёжик", "en", undefined, "ЁЖИК"],
    ["и\u0306о\u0301д", "en", undefined, "ЙОД"],
    ["молокó", "en", undefined, "МОЛОКО"],
    ["שָׁלוֹם", "en", undefined, "שלום"],
    ["שלום", "en", "fold", "שלומ"],
    ["كِتَـاب", "en", undefined, "كتاب"],
    ["コーヒー", "en", undefined, "コーヒー"],
    ["sel & poivre", "fr", undefined, "SELETPOIVRE"],
    ["sal&pimienta", "es", undefined, "SALYPIMIENTA"],
    ["Salz & Pfeffer", "de", undefined, "SALZUNDPFEFFER"],
  ] as const)("%s in %s with letters: %s is %s", (text, language, letters, cells) => {
    expect(wordKey(text, language, letters)).toBe(cells);
  });

  test("stress marks take no cell", async () => {
    expect(await read(fixture("stress-marks.txt"))).toMatchObject({
      words: "МОЛОКО СОБАКА КОТ СТОЛ ОКНО",
      notes: expect.stringContaining("marks take no cell"),
    });
  });

  test("an ampersand is spelt out", async () => {
    const { entries, notes } = await read(fixture("ampersand.txt"));
    expect(entries[0]).toEqual({
      word: "SALTANDPEPPER",
      score: 50,
      clue: "Table pair",
      enumeration: "4,3,6",
    });
    expect(notes).toContain("& is written AND");
  });

  test.each([
    ["Devanagari", fixture("hindi.txt")],
    ["Thai", "แมว\nหมา"],
    ["Tamil", "பூனை - cat\nநாய் - dog"],
    ["Khmer", "ឆ្មា\nឆ្កែ"],
  ])("a list in %s is refused by name", async (script, file) => {
    await expect(read(file)).rejects.toThrow(`is in the ${script} script`);
  });

  test("a stray word in such a script is skipped by name", async () => {
    expect((await read("cat\ndog\nकमल")).notes).toContain("it is in the Devanagari script");
  });

  test("Windows-1251 is not taken for accented Latin", async () => {
    await expect(read(Buffer.from("eaeef20af1f2eeeb", "hex"))).rejects.toThrow("Save it as UTF-8");
  });
});

describe("articles", () => {
  test("are left out of a vocabulary list, with a note", async () => {
    const { words, notes } = await read(fixture("artikel.csv"), "de");
    expect(words).toBe("LOEWE ENTE PFERD ESEL EULE");
    expect(notes).toContain('2: left "der" out of LOEWE.');
  });

  test.each([
    [
      "de",
      "der Hund\ndie Ente\ndas Pferd\nder Esel\ndie Daumen drücken\nder rote Panda",
      "HUND ENTE PFERD ESEL DIEDAUMENDRUECKEN ROTEPANDA",
    ],
    ["de", "Hund\nEnte\ndie Daumen drücken", "HUND ENTE DIEDAUMENDRUECKEN"],
    ["de", "laufen\nder Hund\nschnell\nspringen", "LAUFEN HUND SCHNELL SPRINGEN"],
    ["de", "Hund, der;Er bellt laut\ndie Ente, -n;Sie quakt laut", "HUND ENTE"],
    [
      "de",
      "der;Hund;Er bellt laut\ndie;Ente;Sie quakt laut\ndas;Pferd;Es wiehert laut",
      "HUND ENTE PFERD",
    ],
    ["en", "Der Hund\nDie Ente\nDas Pferd", "HUND ENTE PFERD"],
    ["fr", "le chat\nl’arbre\nune pomme\nla pomme de terre", "CHAT ARBRE POMME POMMEDETERRE"],
    ["es", "el gato\nla luna\nlos ojos", "GATO LUNA OJOS"],
    ["es", "Los Angeles\nLa Paz\nEl Paso", "LOSANGELES LAPAZ ELPASO"],
    ["en", "a cat\nan owl\nto run", "CAT OWL RUN"],
    ["en", "a lot\na bit\nbecause\nfriend", "ALOT ABIT BECAUSE FRIEND"],
    ["en", "The Who\nThe Doors\nThe Kinks", "THEWHO THEDOORS THEKINKS"],
  ] as const)("in %s, %j", async (language, file, words) => {
    expect((await read(file, language)).words).toBe(words);
  });
});

describe("numbers", () => {
  test.each([
    fixture("numbers.txt"),
    "12345, 2468, 531, 4821, 1357",
    "12345 2468 531\n4821 1357",
    "Numbers\n12345\n2468\n531\n4821\n1357",
    "1. 12345\n2. 2468\n3. 531\n4. 4821\n5. 1357",
    "5 digits\n12345\n4 digits\n2468\n3 digits: 531\n4821\n1357",
    "12,345\n2,468\n531\n4,821\n1,357",
    workbook({ A: [[12345], [2468], [531], [4821], [1357]] }),
    workbook({
      A: [
        [12345, 2468, 531],
        [4821, 1357],
      ],
    }),
  ])("make a list of their own (%#)", async (file) => {
    expect((await read(file)).words).toBe("12345 2468 531 4821 1357");
  });

  test("keep their zeros, and are whole", async () => {
    const { words, notes } = await read("007\n2.5\n7\n120");
    expect(words).toBe("007 120");
    expect(notes).toMatch(/2: skipped "2.5".*\n3: skipped "7"/);
  });

  test.each([
    "144 - 12 x 12\n1066 - Year of Hastings\n81 - 9 x 9",
    "Answer,Clue\n144,12 x 12\n1066,Year of Hastings\n81,9 x 9",
    "12 x 12;144\nYear of Hastings;1066\n9 x 9;81",
  ])("may have clues: %j", async (file) => {
    const clues = ["12 x 12", "Year of Hastings", "9 x 9"];
    expect(await read(file)).toMatchObject({ words: "144 1066 81", clues });
  });

  test("are not made of a list's numbering", async () => {
    expect((await read("17 cat - It purrs a lot\n25 dog - It barks a lot")).words).toBe("CAT DOG");
  });
});

describe("HTML", () => {
  test("is taken out, with a note", async () => {
    const { clues, notes } = await read(fixture("pasted-html.csv"));
    expect(clues.slice(0, 2)).toEqual(["Sleek river swimmer", "Wader & fisher"]);
    expect(notes).toContain('3: read HTML as "Wader & fisher".');
  });

  test("holds no separators", async () => {
    const file = 'caf&eacute;;<span style="color:red;">Tea</span>&#8217;s<br>home\n<i>cat</i>;Pet';
    expect(await read(file)).toMatchObject({ words: "CAFE CAT", clues: ["Tea’s home", "Pet"] });
  });

  test.each(["a < b", "a <b and c> d", "What <b> means", "R&D; AT&T", "x<y>z", "fish &chips;"])(
    "%j stays as typed",
    async (clue) => {
      expect(await read(`less\t${clue}\ncat\tA pet`)).toMatchObject({
        clues: [clue, "A pet"],
        notes: "",
      });
    },
  );
});

test("a spreadsheet's error in a CSV file is no clue", async () => {
  expect(await read("cat,#N/A\ndog,It barks")).toMatchObject({
    clues: [undefined, "It barks"],
    notes: "1: the clue for CAT is the error #N/A, and was left out.",
  });
});

test("a terminal's colour codes are no part of a list", async () => {
  const file = "\x1b[32mcat\x1b[0m;\x1b[1mA pet\x1b[0m\ndog;It barks";
  expect(await read(file)).toMatchObject({ words: "CAT DOG", clues: ["A pet", "It barks"] });
});
