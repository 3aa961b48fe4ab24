import type { z } from "zod";
import type { Demands } from "../proof/demands.ts";
import type {
  Claim,
  Grade,
  KindName,
  Measures,
  PuzzleOf,
  RecordOf,
  SolutionOf,
} from "../proof/record.ts";
import type { Budget } from "./budget.ts";
import type { Drawing, Fitted, Frame } from "./drawing.ts";
import type { EvidenceViews } from "./evidence.ts";
import type { Language, Locale } from "./language.ts";
import type { Phrasebook } from "./phrasebook.ts";
import type { Random } from "./random.ts";
import type { Reader } from "./reader.ts";
import type { Need, Supplies } from "./supplies.ts";

/** Everything about one kind of puzzle but its checker: a kind cannot vouch for itself. */
export interface Kind<Name extends KindName = KindName, Params = unknown, Settings = unknown> {
  readonly name: Name;
  /** One line for `puzzlepress kinds`. */
  readonly summary: string;
  /** Absent where records only come from users. */
  readonly generator?: Generator<Name, Params, Settings>;
  /** Equal for puzzles that a reader would call the same: turned, mirrored or reordered. */
  canonical(puzzle: PuzzleOf<Name>, solution?: SolutionOf<Name>): string;
  /**
   * How hard a verified puzzle is, whoever made it. A kind whose generator gives grades must have it.
   * It gives nothing where the budget runs out, or the puzzle is of a form that it cannot judge.
   */
  rate?(puzzle: PuzzleOf<Name>, solution: SolutionOf<Name>, budget: Budget): Rating | undefined;
  /**
   * For `repair`, where givens do not apply: changes a puzzle that is well-formed but not unique as
   * little as it can. `solution` is the record's own, which may be wrong. The result is checked again.
   */
  mend?(
    puzzle: PuzzleOf<Name>,
    solution: SolutionOf<Name> | undefined,
    budget: Budget,
    supplies: Supplies,
  ): Mending<Name>;
  readonly page: Page<Name>;
  /** Rebuilds the puzzle from the finished page. */
  readonly reader: Reader<Name>;
  /** How its refutations are shown. Default: as the `rows` of its solution or its puzzle. */
  readonly evidence?: EvidenceViews<Name>;
  /**
   * Dresses a job's new puzzles with what only the whole book shows, such as which clues are spent.
   * It gets them in book order, and gives one puzzle for each. What it changes is checked again, and
   * must keep its id.
   */
  finish?(records: readonly RecordOf<Name>[], memory: Memory<Name>): readonly PuzzleOf<Name>[];
  /** Counts, for the job's report, what only the whole book shows, such as clues that repeat. */
  review?(memory: Omit<Memory<Name>, "planOf">): Review;
  /** Lets the owner of a book reword texts of the puzzle, such as its clues, in `edits.csv`. */
  readonly editable?: Editable<Name>;
  /** The words of a puzzle that has no clues, so that the editor can find one that is blocked. */
  wordsOf?(puzzle: PuzzleOf<Name>): readonly string[];
}

export interface Review {
  readonly counts: readonly Count[];
  /** What the owner should hear before printing. */
  readonly warnings: readonly string[];
}

export interface Count {
  /** For scripts, such as `repeatedClues`. */
  readonly key: string;
  readonly label: string;
  readonly value: number;
  /** What it is a part of, if it is. */
  readonly of?: number;
}

export interface Rating {
  readonly grade: Grade;
  /** Rises with difficulty. A generator records the same number as the measure `score`. */
  readonly score: number;
}

export type Mending<Name extends KindName = KindName> =
  | {
      readonly status: "mended";
      readonly puzzle: PuzzleOf<Name>;
      /** Each in a few words, such as `X to E at [3, 0]`. */
      readonly changes: readonly string[];
    }
  /** `reason` is a sentence, which follows the checker's own. */
  | { readonly status: "beyond-repair"; readonly reason: string };

export interface EditableText {
  /** What the owner knows it by within its puzzle, such as `14A`. */
  readonly entry: string;
  readonly answer?: string;
  readonly text: string;
}

/** What is reworded is checked again, and must keep its id. */
export interface Editable<Name extends KindName = KindName> {
  textsOf(puzzle: PuzzleOf<Name>, solution?: SolutionOf<Name>): readonly EditableText[];
  withText(puzzle: PuzzleOf<Name>, entry: string, text: string): PuzzleOf<Name>;
  /** For a text that is printed with the answer, and so is kept in the solution. */
  withAnswerText?(solution: SolutionOf<Name>, entry: string, text: string): SolutionOf<Name>;
}

/** The puzzles of one kind that are finished already. Each list is read only if it is walked. */
export interface Memory<Name extends KindName = KindName> {
  readonly language: Language;
  readonly book: Iterable<RecordOf<Name>>;
  /** From the other volumes of the series, the oldest first. */
  readonly series: Iterable<RecordOf<Name>>;
  /** What the slot of a new puzzle was planned with, even if the puzzle came from the stock. */
  planOf(record: RecordOf<Name>): { readonly settings: unknown; readonly supplies: Supplies };
}

/** Params are what a user writes. Settings are what one slot gets, with nothing left open. */
export interface Generator<Name extends KindName = KindName, Params = unknown, Settings = unknown> {
  /** Raise it whenever a seed would give another puzzle. */
  readonly version: number;
  /** A strict object in which every key is described and may be left out. */
  readonly params: z.ZodObject & z.ZodType<Params>;
  /**
   * Lets a section take `themes`. Gives the params for the puzzle of one theme, whose list is called
   * `words`: for most kinds, `{ ...params, words }`. Throws `UserError` for params that rule it out.
   */
  withTheme?(params: Params, words: string): Params;
  /** The word lists and masks that `plan` and `generate` will ask their supplies for. */
  needs?(params: Params, language: Language): readonly Need[];
  /** Fills in the defaults that follow the grade and the page. Throws `UserError` for bad params. */
  plan(params: Params, slot: Slot): Settings;
  /** What every candidate for these settings is held to, wherever it was made. */
  demands(settings: Settings, supplies: Supplies): Demands;
  /** Why such puzzles cannot fit a whole page, where the settings already show it. */
  misfit?(settings: Settings, page: Frame): string | undefined;
  /**
   * Where a section ramps its grade, puzzles with equal params are sorted by their `score`. This
   * prevents that, as where they spell a word between them.
   */
  keepsOrder?(params: Params): boolean;
  /** The budget of one attempt. */
  steps(settings: Settings): number;
  /**
   * How many whole budgets may go by before settings that have given no puzzle yet are taken to be
   * hopeless. Aim at five seconds' worth. Give none for settings that are known to work, however
   * slowly: they get the 40 of any other slot.
   */
  patience?(settings: Settings, supplies: Supplies): number | undefined;
  /** For puzzles that must avoid what earlier ones have used, where no deal can see to it. */
  readonly recall?: Recall<Name, Settings>;
  /**
   * `earlier` is given only where `recall` asks for it, and not to every slot of a huge book. `tries`
   * is the number of attempts that this slot has had, such as ones that gave a duplicate.
   */
  generate(
    settings: Settings,
    random: Random,
    budget: Budget,
    supplies: Supplies,
    earlier?: Earlier<Name>,
    tries?: number,
  ): Attempt<Name>;
}

export interface Recall<Name extends KindName = KindName, Settings = unknown> {
  /** Asked of a section's first slot. It costs: only a few workers can then serve the section. */
  isWanted(settings: Settings): boolean;
  /** How many of a book's puzzles of the kind are made so. Later ones are made blind. Default: 300. */
  readonly most?: number;
  /** Set where no two puzzles of a book may have one trace. A book then takes none such from the stock. */
  readonly isExclusive?: boolean;
  /** What later puzzles must know of this one. Keep it short: each try is sent hundreds. */
  traceOf(record: RecordOf<Name>): string;
}

/** The traces of a kind's other puzzles, the oldest first. */
export interface Earlier<Name extends KindName = KindName> {
  readonly book: readonly string[];
  /** The latest puzzles of the series' other volumes. */
  readonly series: readonly string[];
  /**
   * What this slot made while the last few of `book` were still unknown. Give it again if it suits
   * them, or else mend it, or make another.
   */
  readonly draft?: Pick<Candidate<Name>, "puzzle" | "solution">;
}

export interface Slot {
  /** The place in its section, from 0. */
  readonly index: number;
  /** The slots of its section, where that is known. It may refuse params, but never shapes settings. */
  readonly count?: number;
  /** The same for all slots of a section, so that they can share out a word list. */
  readonly sectionSeed: string;
  /** The tightest page among the job's editions. It also gives the language. */
  readonly page: Frame;
  readonly supplies: Supplies;
}

export interface Candidate<Name extends KindName = KindName> {
  readonly puzzle: PuzzleOf<Name>;
  readonly solution?: SolutionOf<Name>;
  /** Default: the checker's usual claim. It must be the one that `demands` gives. */
  readonly claim?: Claim;
  /** Measured, never copied from the settings. Absent where there is nothing to solve. */
  readonly grade?: Grade;
  readonly measures: Measures;
  readonly credits?: readonly string[];
}

export type Attempt<Name extends KindName = KindName> =
  | ({ readonly status: "made" } & Candidate<Name>)
  /** Another seed may do better. The report counts by `reason`, a short fixed phrase. */
  | { readonly status: "gave-up"; readonly reason: string; readonly detail?: string }
  /** No seed will: the section stops, and `reason` tells the user what to change. */
  | { readonly status: "impossible"; readonly reason: string };

/** How a kind appears in a book. None of it calls a generator. */
export interface Page<Name extends KindName = KindName> {
  /** The default heading of a section. */
  title(locale: Locale): string;
  /** Every word that it prints. The kinds of a family share one. */
  readonly text: Phrasebook;
  /** Set where the puzzle has clues, whose meaning no checker can prove. The book says so once. */
  readonly hasClues?: boolean;
  /**
   * A job draws each puzzle with clues as it comes, to see that the page holds it. This is a quick way
   * round that: true only if `draw` would succeed, and false if in doubt.
   */
  surelyFits?(puzzle: PuzzleOf<Name>, frame: Frame): boolean;
  draw(puzzle: PuzzleOf<Name>, frame: Frame): Fitted;
  /** Answers are only looked at, so they may be much smaller. Absent where there is none. */
  drawAnswer?(puzzle: PuzzleOf<Name>, solution: SolutionOf<Name>, frame: Frame): Fitted;
  /** The rules and a worked example, covering the variants among a section's puzzles. */
  lesson(puzzles: readonly PuzzleOf<Name>[], locale: Locale): readonly Passage<Name>[];
  /** Further reading that an edition may include. */
  background?(locale: Locale): readonly Passage<Name>[];
  /** The first steps of the deduction, in a sentence or two. */
  hint?(puzzle: PuzzleOf<Name>, solution: SolutionOf<Name>, locale: Locale): string;
}

export type Passage<Name extends KindName = KindName> =
  | { readonly type: "heading" | "paragraph"; readonly text: string }
  | { readonly type: "list"; readonly items: readonly string[] }
  /** Checked like any other puzzle, then printed with its answer. */
  | {
      readonly type: "example";
      readonly puzzle: PuzzleOf<Name>;
      readonly solution: SolutionOf<Name>;
    }
  /** The picture is no larger than the frame. */
  | { readonly type: "picture"; readonly caption?: string; draw(frame: Frame): Drawing };
