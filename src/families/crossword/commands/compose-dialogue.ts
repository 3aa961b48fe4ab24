/** The questions and answers of `crossword compose`, one line at a time. */

import type { Language } from "../../../kit/language.ts";
import { enumerationOf, isLetters, wordKey } from "../../../words/letters.ts";
import type { NewWord } from "../../../words/lists/addition.ts";
import { USUAL_SCORE } from "../../../words/lists/entries.ts";
import { plainLine, quoted } from "../../../words/lists/table.ts";
import { placementsOf } from "../make/freeform/layout.ts";
import { named } from "../make/freeform/word-set.ts";
import {
  accepted,
  type Composition,
  moved,
  type Proposal,
  pictureOf,
  rejected,
  unusedWords,
  withNextProposal,
} from "./compose-grid.ts";

export interface Partner {
  readonly language: Language;
  say(text: string): void;
  /** Undefined once the input has ended. */
  ask(prompt: string): Promise<string | undefined>;
  /** Stores a word that the list lacks, and says where. */
  save(word: NewWord): Promise<void>;
}

const HELP = `Enter or y: accept    n: reject    m: move it    u: undo    d: done    q: quit
To suggest a word, type it, or "word - clue". Put + before one such as +done.`;

/** A word has at least two letters, so the short forms are never taken for one. */
const COMMANDS = {
  accept: ["", "y", "yes"],
  reject: ["n", "no"],
  move: ["m", "move"],
  undo: ["u", "undo"],
  done: ["d", "done"],
  quit: ["q", "quit", "exit"],
  help: ["?", "h", "help"],
};
type Command = keyof typeof COMMANDS;

const LEAST_WORDS = 2;

/** The finished composition, or undefined if the user left without one. */
export async function converse(
  start: Composition,
  partner: Partner,
): Promise<Composition | undefined> {
  const history: Composition[] = [];
  let composition = withNextProposal(start);
  partner.say(HELP);
  partner.say(describe(composition));
  for (;;) {
    const line = await partner.ask("> ");
    const command = line === undefined ? "done" : commandOf(line);
    if (command === "done" && composition.placed.length >= LEAST_WORDS) return composition;
    if (line === undefined || (command === "quit" && (await mayQuit(composition, partner))))
      return undefined;
    const next =
      command === "undo"
        ? (history.pop() ?? "There is nothing to undo.")
        : await step(composition, command, line, partner);
    if (typeof next === "string") {
      partner.say(next);
      continue;
    }
    if (command === "accept" || command === "reject") history.push(composition);
    composition = next;
    partner.say(describe(composition));
  }
}

function commandOf(line: string): Command | undefined {
  const typed = line.trim().toLowerCase();
  return (Object.keys(COMMANDS) as Command[]).find((command) => COMMANDS[command].includes(typed));
}

async function mayQuit({ placed }: Composition, partner: Partner): Promise<boolean> {
  if (placed.length < LEAST_WORDS) return true;
  const answer = await partner.ask(`Throw away this grid of ${placed.length} words? (y/n) `);
  return /^\s*y/i.test(answer ?? "");
}

/** The next composition, or why there is none. */
async function step(
  composition: Composition,
  command: Command | undefined,
  line: string,
  partner: Partner,
): Promise<Composition | string> {
  const { proposal } = composition;
  if (command === undefined) return suggested(composition, line, partner.language);
  if (command === "help") return HELP;
  if (command === "quit") return "The grid is kept.";
  if (command === "done") return `A crossword needs at least ${LEAST_WORDS} words.`;
  if (!proposal) return "No word is on offer. Type one of your own, or d to finish.";
  if (command === "accept") return accept(composition, proposal, partner);
  if (command === "reject") return rejected(composition, proposal);
  return proposal.places.length > 1
    ? moved(composition, proposal)
    : `${proposal.entry.word} fits only here.`;
}

async function accept(
  composition: Composition,
  proposal: Proposal,
  partner: Partner,
): Promise<Composition | string> {
  const { entry, newText } = proposal;
  const clue = entry.clue ?? plainLine((await partner.ask(`Clue for ${entry.word}: `)) ?? "");
  if (clue === "") return `${entry.word} needs a clue before it can go in.`;
  if (newText) await partner.save({ text: newText, clue });
  return accepted(composition, proposal, clue);
}

function suggested(
  composition: Composition,
  line: string,
  language: Language,
): Composition | string {
  const [typed, ...rest] = plainLine(line)
    .replace(/^\+ ?/, "")
    .split(/( [-–—=] |: )/);
  const word = wordKey(typed, language);
  if (!isLetters(word) || word.length < 2)
    return `${quoted(typed)} is not a word. Type ? for help.`;
  if (composition.placed.some((it) => it.word === word)) return `${word} is in the grid already.`;
  const places = placementsOf(word, composition.placed, composition.box);
  if (places.length === 0) {
    const { width, height } = composition.box;
    return `${word} cannot be placed in this grid within ${width}x${height}. Try it later, or undo.`;
  }
  const known = composition.pool.find((it) => it.word === word);
  const clue = rest.slice(1).join("") || known?.clue;
  const enumeration = enumerationOf(typed, language) ?? known?.enumeration;
  const entry = { word, score: USUAL_SCORE, clue, enumeration };
  return { ...composition, proposal: { entry, places, newText: known ? undefined : typed } };
}

function describe(composition: Composition): string {
  const picture = pictureOf(composition).map((row) => `  ${row}`);
  return ["", ...picture, "", `${composition.placed.length} placed. ${offerOf(composition)}`].join(
    "\n",
  );
}

function offerOf(composition: Composition): string {
  if (composition.proposal) {
    const { entry, places } = composition.proposal;
    const clue = entry.clue ? ` - ${entry.clue}` : "";
    return `Next: ${entry.word} ${places[0].isDown ? "down" : "across"}${clue}`;
  }
  const left = unusedWords(composition).map(({ word }) => word);
  if (left.length === 0) return "The list is used up. Type a word, or d to finish.";
  return `No more words were found that fit. Type one, or d to finish.\nNot placed: ${named(left)}.`;
}
