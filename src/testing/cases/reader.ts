/** The reader rebuilds from a real PDF what was drawn, and only that. */

import assert from "node:assert/strict";
import { toPng } from "../../io/png.ts";
import type { Frame, Paint } from "../../kit/drawing.ts";
import { type Inks, PLAIN_INKS, type Role } from "../../kit/ink.ts";
import { seededRandom } from "../../kit/random.ts";
import type { Verdict } from "../../proof/verdict.ts";
import type { KnownKind } from "../../registry/catalogue.ts";
import { CHANGES, type Change, changedPrinting, type Trial } from "../changes.ts";
import type { Case } from "../fixtures.ts";
import { everyFrame, FRAMES } from "../frames.ts";
import { type Printing, printAndReadBack, printingOf } from "../printing.ts";
import type { Subject } from "../subject.ts";

export function readerCases({ kind, records, pair }: Subject): Case[] {
  const printingsIn = async (room = FRAMES.a4): Promise<Printing[]> =>
    (await records(room)).map((record) => printingOf(kind, record, room));
  // Reading a PDF is slow, so English takes every frame and each other language the tightest.
  const frames = everyFrame(kind.page.text).filter(
    ([, { language, width }]) => language === "en" || width === FRAMES.pocket.width,
  );
  return [
    ...frames.map(([name, room]) => ({
      name: `is read back from a PDF: ${name}`,
      run: async () => assertVerified(await printAndReadBack(kind, await printingsIn(room))),
    })),
    {
      name: "is read back in other inks",
      async run() {
        const printings = await printingsIn();
        assertVerified(await printAndReadBack(kind, printings, { inks: inksApart(printings) }));
      },
    },
    {
      name: "is not read back as another puzzle, or with another's answer",
      async run() {
        const [own, other] = (await pair()).map((record) => printingOf(kind, record, FRAMES.a4));
        const [puzzle, answer] = await printAndReadBack(kind, [
          { record: own.record, puzzle: other.puzzle, answer: [] },
          { ...own, answer: other.answer },
        ]);
        assert(puzzle.status === "refuted", "Another puzzle's page passes for this one's.");
        const [ours, theirs] = [own, other].map(({ record }) => JSON.stringify(record.solution));
        if (!kind.reader.readAnswer || other.answer.length === 0 || ours === theirs) return;
        assert(answer.status === "refuted", "Another puzzle's answer passes for this one's.");
      },
    },
    ...(kind.reader.accountForPuzzle ? [changeCase(kind, printingsIn)] : []),
  ];
}

/** No ornament can hide these. */
const ALWAYS_CAUGHT: readonly Change[] = ["add-text", "shrink"];
/** Of the others, a few may fall on an ornament, or on a weight that is the design's to choose. */
const TRIALS = { count: 12, mostMissed: 3 };

function changeCase(kind: KnownKind, printingsIn: (room: Frame) => Promise<Printing[]>): Case {
  return {
    name: "is not read back once one of its marks has visibly changed",
    async run() {
      const printings = (await printingsIn(FRAMES.a4)).map((it) =>
        kind.reader.accountForAnswer ? it : { ...it, answer: [] },
      );
      const random = seededRandom(kind.name);
      const trials = Array.from({ length: TRIALS.count }, (_, at) =>
        changedPrinting(random.pick(printings), at < 2 ? ALWAYS_CAUGHT : CHANGES, random),
      );
      const changed = trials.map(({ printing }) => printing);
      const verdicts = await printAndReadBack(kind, changed, { isProved: true });
      const missed: Trial[] = [];
      for (const trial of trials.filter((_, at) => verdicts[at].status === "verified")) {
        if (await isVisible(trial)) missed.push(trial);
      }
      assert(
        missed.length <= TRIALS.mostMissed &&
          !missed.some((it) => ALWAYS_CAUGHT.includes(it.change)),
        `These changes pass: ${missed.map(({ change, mark }) => `${change} ${mark}`).join("; ")}.`,
      );
    },
  };
}

async function isVisible({ before, after }: Trial): Promise<boolean> {
  return Buffer.compare(await toPng(before, { dpi: 50 }), await toPng(after, { dpi: 50 })) !== 0;
}

function assertVerified(verdicts: readonly Verdict[]): void {
  for (const verdict of verdicts) {
    if (verdict.status !== "verified") assert.fail(`${verdict.rule}: ${verdict.detail}`);
  }
}

/** Far enough under solid black for text to show on it. */
const DARKEST_IN_USE = 0.78;

/**
 * Gives each role of a line or a fill an ink of its own, in the plain design's order of darkness, and
 * makes all others black. So a reader fails that asks for a role which merely looks like the one drawn.
 */
function inksApart(printings: readonly Printing[]): Inks {
  const used = new Set(
    printings
      .flatMap(({ puzzle, answer }) => [...puzzle, ...answer])
      .flatMap(({ shapes }) => shapes as readonly Paint[])
      .flatMap(({ fill, stroke }) => [fill, stroke && (stroke.ink ?? "line")]),
  );
  const roles = Object.keys(PLAIN_INKS) as Role[];
  const ranked = roles
    .filter((role) => role === "paper" || used.has(role))
    .sort((one, other) => PLAIN_INKS[one] - PLAIN_INKS[other]);
  const step = DARKEST_IN_USE / Math.max(1, ranked.length - 1);
  const inkOf = (role: Role): number => (ranked.includes(role) ? step * ranked.indexOf(role) : 1);
  return Object.fromEntries(roles.map((role) => [role, inkOf(role)])) as Inks;
}
