/** Tells a table's header: by the names of its columns, or by how unlike the other rows it looks. */

import { filledCells, isNumber, type Row, sampleOf, share, wordCount } from "./table.ts";

export type Role = "word" | "clue" | "score";

/** In the languages of our books, and then in others that lists are written in. Without accents. */
const NAMES: Readonly<Record<Role, string>> = {
  word: `words?|word ?list|key ?words?|answers?|entry|entries|terms?|solutions?|vocab(?:ulary)?|spellings?
    |wort|w(?:o|oe)rter|wortliste|(?:such|stich|lern)w(?:ort|orter)|begriffe?|antwort(?:en)?|l(?:o|oe)sung(?:en|swort|sworter)?|vokabeln?
    |mots?|mots?[ -]cles?|reponses?|termes?|vocabulaire|entrees?
    |palabras?|respuestas?|solucion(?:es)?|terminos?|vocabulario|vocablos?
    |parol[ae]|rispost[ae]|palavras?|respostas?|woord(?:en)?|antwoord|słowo|hasło
    |слов[оа]|ответы?|מילה|מלה|מילים|תשובה|פתרון|(?:ال)?(?:كلمة|كلمات|اجابة|جواب)`,
  clue: `clues?|hints?|definitions?|descriptions?|meanings?|questions?|translation|prompts?
    |hinweise?|fragen?|tipps?|(?:be|um)schreibung|erkl(?:a|ae)rung|bedeutung|(?:u|ue)bersetzung|definitionen
    |indices?|enigmes?|devinettes?|traduction|signification|explication
    |pistas?|definicion(?:es)?|preguntas?|descripcion|significado|traduccion
    |definizion[ei]|indizio|domanda|dicas?|definicao|pergunta|omschrijving|aanwijzing|vraag|definicja
    |вопросы?|подсказка|определение|הגדרה|רמז|שאלה|(?:ال)?(?:تعريف|تلميح|سوال|دليل|معنى)`,
  score: `scores?|rating|weight|points|punkte|wert|wertung|bewertung|gewicht|poids|puntos|puntuacion|peso`,
};

const PATTERNS = Object.entries(NAMES).map(
  ([role, names]) => [role as Role, new RegExp(`^(?:${names.replace(/\n */g, "")})$`)] as const,
);

/** What a program calls a column, and the languages over a list of translations. */
const LABEL =
  /^(?:(?:col(?:umn|onne|umna)?|spalte|field|feld|champ|campo)[ _]?(?:\d+|[a-z])|front|back|vorderseite|ruckseite|recto|verso|english|englisch|anglais|ingles|german|deutsch|allemand|aleman|french|franzosisch|francais|frances|spanish|spanisch|espagnol|espanol|latin|latein|italian|italiano)$/;

/** The fewest other rows beside which one can look odd, and the share of them that must agree. */
const FEWEST_OTHERS = 3;
const NEARLY_ALL = 0.85;

export function roleOf(cell: string): Role | undefined {
  const name = plainName(cell);
  return PATTERNS.find(([, pattern]) => pattern.test(name))?.[0];
}

function plainName(cell: string): string {
  return cell
    .slice(0, 100)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/^\*+|\s*[:*]+$| ?\(.{0,30}\)$/g, "");
}

/** The number of ways in which `first` is unlike the rows below it. A sure sign counts twice. */
export function oddness(first: Row, below: readonly Row[]): number {
  const cells = filledCells(first);
  if (first.isItem || cells.some((cell) => isNumber(cell) || wordCount(cell) > 3)) return 0;
  if (cells.length > 1 && below.length > 0 && cells.every((cell) => LABEL.test(plainName(cell)))) {
    return 2;
  }
  const others = sampleOf(below);
  if (others.length < FEWEST_OTHERS) return 0;
  const columns = first.cells.slice(0, 64).flatMap((cell, at) => {
    const column = others.map((row) => row.cells[at]).filter(Boolean);
    return cell !== "" && column.length >= others.length / 2 ? [{ cell, column }] : [];
  });
  const differsIn = (trait: (cell: string) => unknown): boolean =>
    columns.some(
      ({ cell, column }) => share(column, (it) => trait(it) !== trait(cell)) > NEARLY_ALL,
    );
  const isBare = columns.some(
    ({ cell, column }) =>
      (wordCount(cell) === 1 && share(column, (it) => wordCount(it) > 1) > NEARLY_ALL) ||
      (!hasStop(cell) && share(column, hasStop) > NEARLY_ALL),
  );
  const isSure = differsIn(isNumber) || (first.isBold && !others.some((row) => row.isBold));
  if (isSure) return 2;
  const isLatin = (cell: string): boolean => /\p{Script=Latin}/u.test(cell);
  if (differsIn(isLatin)) return 2;
  const isOneCase = new Set(cells.map(caseOf)).size === 1;
  return Number(differsIn(caseOf)) + Number(isBare && cells.length > 1 && isOneCase);
}

function hasStop(cell: string): boolean {
  return /[.?!]$/.test(cell);
}

function caseOf(cell: string): "lower" | "title" | "upper" {
  if (!/^\P{L}*\p{Lu}/u.test(cell)) return "lower";
  return /\p{Ll}/u.test(cell) ? "title" : "upper";
}
