/** The questions and answers of `crossword compose`, one line at a time. */

import type { Locale } from "../../../kit/language.ts";
import { oneLine, quoted } from "../../../kit/user-text.ts";
import { enumerationOf, isLetters, wordKey } from "../../../words/letters.ts";
import type { NewWord } from "../../../words/lists/addition.ts";
import { USUAL_SCORE } from "../../../words/lists/table.ts";
import { phrase } from "../text/compose/index.ts";
import {
  accepted,
  type Composition,
  moved,
  type Proposal,
  pictureOf,
  placesFor,
  rejected,
  unusedWords,
  withNextProposal,
} from "./compose-grid.ts";

export interface Partner extends Locale {
  say(text: string): void;
  /** Undefined once the input has ended. */
  ask(prompt: string): Promise<string | undefined>;
  /** Stores a word that the list lacks, and says where. */
  save(word: NewWord): Promise<void>;
}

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
const MOST_NAMED = 12;

/** The finished composition, or undefined if the user left without one. */
export async function converse(
  start: Composition,
  partner: Partner,
): Promise<Composition | undefined> {
  const history: Composition[] = [];
  let composition = withNextProposal(start);
  partner.say(help(partner));
  partner.say(describe(composition, partner));
  for (;;) {
    const line = await partner.ask("> ");
    const command = line === undefined ? "done" : commandOf(line, partner);
    if (command === "done" && composition.placed.length >= LEAST_WORDS) return composition;
    if (line === undefined || (command === "quit" && (await mayQuit(composition, partner))))
      return undefined;
    const next =
      command === "undo"
        ? (history.pop() ?? phrase(partner, "no-undo"))
        : await step(composition, command, line, partner);
    if (typeof next === "string") {
      partner.say(next);
      continue;
    }
    if (command === "accept" || command === "reject") history.push(composition);
    composition = next;
    partner.say(describe(composition, partner));
  }
}

function help(locale: Locale): string {
  return `${phrase(locale, "help.keys")}\n${phrase(locale, "help.suggest")}`;
}

function commandOf(line: string, locale: Locale): Command | undefined {
  const typed = line.trim().toLowerCase();
  if (typed === phrase(locale, "yes")) return "accept";
  return (Object.keys(COMMANDS) as Command[]).find((command) => COMMANDS[command].includes(typed));
}

async function mayQuit({ placed }: Composition, partner: Partner): Promise<boolean> {
  if (placed.length < LEAST_WORDS) return true;
  const answer = await partner.ask(`${phrase(partner, "ask-quit", { count: placed.length })} `);
  return ["y", phrase(partner, "yes")].includes((answer ?? "").trim().charAt(0).toLowerCase());
}

/** The next composition, or why there is none. */
async function step(
  composition: Composition,
  command: Command | undefined,
  line: string,
  partner: Partner,
): Promise<Composition | string> {
  const { proposal } = composition;
  if (command === undefined) return suggested(composition, line, partner);
  if (command === "help") return help(partner);
  if (command === "quit") return phrase(partner, "kept");
  if (command === "done") return phrase(partner, "too-few", { count: LEAST_WORDS });
  if (!proposal) return phrase(partner, "no-offer");
  if (command === "accept") return accept(composition, proposal, partner);
  if (command === "reject") return rejected(composition, proposal);
  return proposal.places.length > 1
    ? moved(composition, proposal)
    : phrase(partner, "only-here", { word: proposal.entry.word });
}

async function accept(
  composition: Composition,
  proposal: Proposal,
  partner: Partner,
): Promise<Composition | string> {
  const { entry, newText } = proposal;
  const { word } = entry;
  const prompt = `${phrase(partner, "ask-clue", { word })} `;
  const clue = entry.clue ?? oneLine((await partner.ask(prompt)) ?? "");
  if (clue === "") return phrase(partner, "needs-clue", { word });
  if (newText) await partner.save({ text: newText, clue });
  return accepted(composition, proposal, clue);
}

function suggested(composition: Composition, line: string, locale: Locale): Composition | string {
  const { language, letters } = locale;
  const [typed, ...rest] = oneLine(line)
    .replace(/^\+ ?/, "")
    .split(/( [-–—=] |: )/);
  const word = wordKey(typed, language, letters);
  if (!isLetters(word) || word.length < 2)
    return phrase(locale, "not-a-word", { typed: quoted(typed) });
  if (composition.placed.some((it) => it.word === word)) return phrase(locale, "in-grid", { word });
  const places = placesFor(word, composition);
  if (places.length === 0) {
    const { width, height } = composition.box;
    return phrase(locale, "no-place", { word, size: `${width}x${height}` });
  }
  const known = composition.pool.find((it) => it.word === word);
  const clue = rest.slice(1).join("") || known?.clue;
  const enumeration = enumerationOf(typed, language, letters) ?? known?.enumeration;
  const entry = { word, score: USUAL_SCORE, clue, enumeration };
  return { ...composition, proposal: { entry, places, newText: known ? undefined : typed } };
}

function describe(composition: Composition, locale: Locale): string {
  const picture = pictureOf(composition).map((row) => `  ${row}`);
  const placed = phrase(locale, "placed", { count: composition.placed.length });
  return ["", ...picture, "", `${placed} ${offerOf(composition, locale)}`].join("\n");
}

function offerOf(composition: Composition, locale: Locale): string {
  if (composition.proposal) {
    const { entry, places } = composition.proposal;
    const next = phrase(locale, places[0].isDown ? "next.down" : "next.across", {
      word: entry.word,
    });
    return entry.clue ? `${next} - ${entry.clue}` : next;
  }
  const left = unusedWords(composition).map(({ word }) => word);
  if (left.length === 0) return phrase(locale, "used-up");
  const [named, count] = [left.slice(0, MOST_NAMED).join(", "), left.length - MOST_NAMED];
  const words = count > 0 ? phrase(locale, "more", { words: named, count }) : named;
  return `${phrase(locale, "none-fit")}\n${phrase(locale, "not-placed", { words })}`;
}
