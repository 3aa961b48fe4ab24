/** The list `pictures`, for those who cannot yet read a clue, and picture clues in other lists. */

import { labelOf } from "../../art/picture-labels.ts";
import { pictureName } from "../../art/picture-names.ts";
import { UserError } from "../../kit/errors.ts";
import { PICTURE_CREDIT } from "../../kit/gallery.ts";
import type { Language } from "../../kit/language.ts";
import { pictureClue, pictureIn } from "../../kit/picture-clues.ts";
import type { WordEntry } from "../../kit/supplies.ts";

/** Those that a small child knows, and has just one name for. Model-chosen. */
const PLAIN_TO_SEE = `
  ant apple backpack balloon banana basket bat bear bee bell bicycle bird bone bread butterfly bus
  cactus camel camera candle car carrot castle cat cheese cloud cow crab crocodile crown dinosaur
  dog dolphin door dragon drum duck egg elephant feather fish flag fox frog ghost giraffe glasses
  goat guitar hammer heart hedgehog horse house kangaroo key kite koala lemon lion monkey moon
  mouse mushroom octopus owl panda parrot pear pencil penguin pig pineapple pizza rabbit rainbow
  robot rocket rose scissors shark sheep ship snail snake snowman sofa star strawberry sun swan
  tent tiger tomato tractor train tree trumpet turtle umbrella unicorn volcano whale zebra`;
const PLAIN_WORD = /^\p{L}{3,10}$/u;

/** As a user's list would have it. */
export function picturesText(language: Language): string {
  return PLAIN_TO_SEE.trim()
    .split(/\s+/)
    .filter((name) => PLAIN_WORD.test(labelOf(name, language)))
    .map((name) => `${labelOf(name, language)} - ${pictureClue(name)}\n`)
    .join("");
}

/** What a book must credit for the list's pictures. Throws `UserError` for one that is not bundled. */
export function pictureCredits(entries: readonly WordEntry[]): string[] {
  const pictured = entries.filter(({ clue }) => clue?.startsWith("[picture:"));
  for (const { word, clue } of pictured) {
    if (pictureName(pictureIn(clue) ?? "")) continue;
    throw new UserError(
      `the clue for ${word}, ${clue}, names no picture. Write it as ${pictureClue("cat")}, with a name from \`puzzlepress pictures\`.`,
    );
  }
  return pictured.length > 0 ? [PICTURE_CREDIT] : [];
}
