/** All that a kind prints, in every frame and language. */

import assert from "node:assert/strict";
import type { Frame } from "../../kit/drawing.ts";
import { formsOf, type Phrase, type Phrasebook, placeholdersIn } from "../../kit/phrasebook.ts";
import type { Case } from "../fixtures.ts";
import { everyFrame } from "../frames.ts";
import { printingOf } from "../printing.ts";
import type { Subject } from "../subject.ts";
import { assertWithin } from "../within.ts";

export function pageCases(subject: Subject): Case[] {
  const { kind, records } = subject;
  return [
    {
      name: "translates its phrases with only the English placeholders",
      run: async () => assertTranslated(kind.page.text),
    },
    ...everyFrame(kind.page.text).flatMap(([name, room]) => [
      {
        name: `draws within the frame: ${name}`,
        async run() {
          for (const record of await records(room)) printingOf(kind, record, room);
        },
      },
      {
        name: `has a title, hints and a lesson whose examples verify: ${name}`,
        run: () => assertTeaches(subject, room),
      },
    ]),
  ];
}

function assertTranslated({ files }: Phrasebook): void {
  const placeholdersOf = (phrase: Phrase): string[] => formsOf(phrase).flatMap(placeholdersIn);
  for (const [language, file] of Object.entries(files)) {
    for (const [key, phrase] of Object.entries(file)) {
      const english = files.en[key];
      assert(english !== undefined, `The phrase ${key} is in ${language}, but not in English.`);
      // A phrase with two forms is always given the count that chooses between them.
      const given = [...placeholdersOf(english), ...(typeof english === "string" ? [] : ["count"])];
      const stray = placeholdersOf(phrase ?? "").find((name) => !given.includes(name));
      assert(!stray, `The phrase ${key} has {${stray}} in ${language}, but not in English.`);
    }
  }
}

async function assertTeaches({ kind, records, verified }: Subject, room: Frame): Promise<void> {
  const { page } = kind;
  const solved = await records(room);
  assert(page.title(room).trim(), "The title is empty.");
  for (const { puzzle, solution } of solved) {
    if (solution && page.hint) assert(page.hint(puzzle, solution, room), "A hint is empty.");
  }
  const puzzles = solved.map(({ puzzle }) => puzzle);
  // A book never offers a picture the whole page.
  const half = { ...room, height: room.height / 2, mayContinue: false };
  for (const passage of [...page.lesson(puzzles, room), ...(page.background?.(room) ?? [])]) {
    if (passage.type === "example") printingOf(kind, verified(passage), room);
    if (passage.type === "picture") assertWithin(passage.draw(half), half);
  }
}
