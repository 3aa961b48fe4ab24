/** Gives any generator of letter grids a solution word, spelt by numbered cells. */

import { z } from "zod";
import { UserError } from "../../../kit/errors.ts";
import type { Generator, Slot } from "../../../kit/kind.ts";
import { text } from "../../../kit/params.ts";
import type { Random } from "../../../kit/random.ts";
import type { Need } from "../../../kit/supplies.ts";
import type { Cell } from "../../../proof/grid.ts";
import { dealt } from "../../../words/deal.ts";
import { isLetters, wordKey } from "../../../words/letters.ts";
import { type Diagram, diagramOf, EMPTY, lengthOf, wordListOf } from "../model/slots.ts";
import type { LetterSolution } from "../schema.ts";

type LetterKind = "kriss-kross" | "crossword" | "arrowword";

const MOST_LETTERS = 30;
/** Where `secret: true` takes its words from: everyday nouns, in every language. */
const OWN_WORDS: Need = { type: "words", source: "general" };
const OWN_LENGTHS = { least: 5, most: 9 };
/** Words dealt to each slot, of which its grid must spell one. */
const OWN_CHOICES = 6;

/** In attempts. A few grids in a row may well lack a letter. */
const LEAST_PATIENCE = 12;

const secretParam = z
  .preprocess(
    (value) => (value === "true" ? true : value),
    z.union([z.boolean(), text(100), z.array(text(100)).min(1)], {
      error: "must be a word, a list of words, or true",
    }),
  )
  .optional()
  .describe("a solution word in numbered cells: a word, one for each puzzle, or true for any");

type WithSecret<Params> = Params & { readonly secret?: z.infer<typeof secretParam> };
/** The words that will do, as they go into cells, the best first. */
type WithChoices<Settings> = Settings & { readonly secrets?: readonly string[] };

/** A kind whose grid fills its page gives `plan`, which is told the words, to leave room for their boxes. */
export function withSecret<Name extends LetterKind, Params, Settings>(
  inner: Generator<Name, Params, Settings>,
  plan: (params: Params, slot: Slot, secrets: readonly string[]) => Settings = inner.plan,
): Generator<Name, WithSecret<Params>, WithChoices<Settings>> {
  const outer = inner as Generator<Name, WithSecret<Params>, WithChoices<Settings>>;
  const needs: typeof outer.needs = (params, language) => [
    ...(inner.needs?.(params, language) ?? []),
    ...(params.secret === true ? [OWN_WORDS] : []),
  ];
  return {
    ...outer,
    params: inner.params.extend({ secret: secretParam }) as unknown as typeof outer.params,
    needs,
    plan({ secret, ...others }, slot) {
      const params = others as WithSecret<Params>;
      if (!secret) return outer.plan(params, slot);
      const lists = needs(params, slot.page.language);
      const secrets =
        secret === true ? ownWords(slot) : [spelt(turnOf([secret].flat(), slot), slot, lists)];
      return { ...plan(params, slot, secrets), secrets };
    },
    demands(settings, supplies) {
      const demands = inner.demands(settings, supplies);
      const lengths = settings.secrets?.map(lengthOf) ?? [0];
      const secret = { least: Math.min(...lengths), most: Math.max(...lengths) };
      return { ...demands, traits: { ...demands.traits, secret } };
    },
    patience(settings, supplies) {
      const usual = inner.patience?.(settings, supplies);
      return usual && settings.secrets ? Math.max(usual, LEAST_PATIENCE) : usual;
    },
    generate(settings, random, budget, supplies, ...more) {
      const attempt = inner.generate(settings, random, budget, supplies, ...more);
      const { secrets } = settings;
      if (!secrets || attempt.status !== "made") return attempt;
      const solution = attempt.solution as LetterSolution;
      const answer = diagramOf(solution.rows);
      const answers = secrets.length > 1 ? wordListOf(answer) : [];
      for (const secret of secrets.filter((word) => !answers.includes(word))) {
        const cells = cellsFor(secret, answer, [...attempt.puzzle.rows.join("")], random);
        if (!cells) continue;
        const puzzle = { ...attempt.puzzle, secret: cells };
        return { ...attempt, puzzle, solution: { ...solution, secret } } as typeof attempt;
      }
      const detail = `No grid had the letters of ${secrets[0]}. Give a shorter secret, or one of commoner letters.`;
      return { status: "gave-up", reason: "no letters for the secret", detail };
    },
  };
}

function turnOf(typed: readonly string[], { index }: Slot): string {
  return typed[index % typed.length];
}

function ownWords({ supplies, index, sectionSeed }: Slot): string[] {
  const library = supplies
    .words(OWN_WORDS.source)
    .entries.filter(({ enumeration }) => !enumeration)
    .map(({ word }) => word)
    .filter((word) => lengthOf(word) >= OWN_LENGTHS.least && lengthOf(word) <= OWN_LENGTHS.most);
  return dealt(library, { count: OWN_CHOICES, index, sectionSeed: `${sectionSeed} secret` });
}

function spelt(typed: string, { page, supplies }: Slot, needs: readonly Need[]): string {
  const refuse = (reason: string): never => {
    throw new UserError(`"${typed}" ${reason}`, { key: "secret" });
  };
  const word = wordKey(typed, page.language, page.letters);
  if (!isLetters(word)) refuse("must be letters alone. Write any number out.");
  if (lengthOf(word) > MOST_LETTERS) refuse(`has more than ${MOST_LETTERS} letters. Shorten it.`);
  const lists = needs.filter(({ type }) => type === "words").map((it) => supplies.words(it.source));
  const lacking = [...new Set(word)].filter(
    (letter) => !lists.some(({ entries }) => entries.some((entry) => entry.word.includes(letter))),
  );
  if (lacking.length === 0) return word;
  return refuse(`needs ${lacking.join(", ")}, which no word has. Add a word, or change it.`);
}

/**
 * The cells lie in different entries where they can, so that most of the grid must be solved. A cell
 * that begins an entry may have a number already, and is taken last.
 */
function cellsFor(
  word: string,
  { cells, slots, width }: Diagram,
  printed: readonly string[],
  random: Random,
): Cell[] | undefined {
  const chosen: number[] = [];
  const free = random.shuffle([...cells.keys()].filter((cell) => printed[cell] === EMPTY));
  const drawback = (cell: number): number =>
    slots
      .filter((slot) => slot.cells.includes(cell))
      .map(({ cells: run }) => (run[0] === cell ? 3 : 0) + Number(run.some(isChosen)))
      .reduce((sum, part) => sum + part, 0);
  const isChosen = (cell: number): boolean => chosen.includes(cell);
  for (const letter of word) {
    const fitting = free.filter((cell) => cells[cell] === letter && !isChosen(cell));
    if (fitting.length === 0) return undefined;
    chosen.push(fitting.reduce((best, cell) => (drawback(cell) < drawback(best) ? cell : best)));
  }
  return chosen.map((cell) => [cell % width, Math.floor(cell / width)]);
}
