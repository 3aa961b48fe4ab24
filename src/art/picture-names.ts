/**
 * The bundled pictures by group, chosen by a model. `plain=source` gives a plain name to a picture that
 * the Fluent Emoji set calls otherwise.
 */

import { guessAt, type Place, UserError } from "../kit/errors.ts";
import type { Collection } from "../kit/gallery.ts";

const GROUPS = {
  animals: `
    ant badger bat bear beaver bee=honeybee bird bone butterfly camel cat cat-face caterpillar=bug
    chick=baby-chick chipmunk cow cow-face crocodile dinosaur=sauropod dog dog-face dove duck
    eagle elephant flamingo fox frog giraffe goat hamster hedgehog hen=chicken
    hippo=hippopotamus horse horse-face kangaroo koala ladybird=lady-beetle leopard lion lizard
    llama monkey monkey-face mouse mouse-face otter owl panda parrot paw-prints peacock penguin
    pig pig-face polar-bear poodle rabbit rabbit-face raccoon rhino=rhinoceros rooster sheep=ewe
    skunk sloth snail snake swan t-rex tiger tiger-face turkey turtle wolf zebra`,
  sea: `
    anchor crab dolphin fish island=desert-island lobster octopus pufferfish=blowfish seal shark
    shell=spiral-shell squid tropical-fish wave=water-wave whale=spouting-whale`,
  food: `
    apple=red-apple avocado banana birthday-cake bread broccoli cake=shortcake candy carrot
    cheese=cheese-wedge cherries chocolate=chocolate-bar coffee=hot-beverage cookie
    corn=ear-of-corn croissant cupcake doughnut egg fries=french-fries grapes hamburger
    honey=honey-pot hot-dog ice-cream=soft-ice-cream lemon lollipop milk=glass-of-milk
    orange=tangerine pancakes peach peanuts pear pie pineapple pizza popcorn pretzel sandwich
    strawberry teapot tomato watermelon`,
  nature: `
    blossom=cherry-blossom bouquet cactus cloud clover=four-leaf-clover daisy=blossom feather
    fir=evergreen-tree herb hibiscus mountain=snow-capped-mountain mushroom palm-tree potted-plant
    rainbow rose seedling smiling-sun=sun-with-face sun sunflower tree=deciduous-tree tulip
    volcano web=spider-web`,
  vehicles: `
    airplane ambulance bicycle bus canoe car=automobile fire-engine helicopter motorcycle
    police-car sailboat scooter=kick-scooter ship skateboard speedboat taxi tractor
    train=locomotive truck=delivery-truck`,
  space: `
    alien comet earth=globe-showing-americas flying-saucer moon=crescent-moon planet=ringed-planet
    robot rocket satellite sparkles star telescope`,
  seasons: `
    autumn-leaves=fallen-leaf balloon bell candle christmas-tree ghost gift=wrapped-gift gloves
    hatching-chick heart=red-heart maple-leaf parasol=umbrella-on-ground party-popper
    pumpkin=jack-o-lantern santa=santa-claus sled snowflake snowman=snowman-without-snow umbrella`,
  places: `
    castle circus-tent cottage=house-with-garden ferris-wheel finish-flag=chequered-flag
    flag=triangular-flag house hut map=world-map school tent`,
  fantasy: `
    crown crystal-ball dragon gem=gem-stone magic-wand money-bag pirate-flag shield unicorn`,
  play: `
    basketball die=game-die drum guitar kite medal=sports-medal musical-notes
    palette=artist-palette pawn=chess-pawn puzzle-piece soccer-ball target=bullseye teddy-bear
    tennis trumpet yarn`,
  things: `
    alarm-clock backpack basket books brain camera compass crayon door fountain-pen glasses hammer
    hourglass=hourglass-done key light-bulb magnifying-glass=magnifying-glass-tilted-left old-key
    open-book pencil scissors sofa=couch-and-lamp top-hat`,
};

/** Those that are in one piece, bold enough to hold a maze, and still plain to see beneath it. */
const SHAPES = new Set(
  `bear bird butterfly camel cat cat-face chick chipmunk cow cow-face dinosaur dog
  dog-face dove duck elephant fox frog hamster hedgehog hippo koala lion monkey monkey-face
  mouse mouse-face otter owl panda parrot penguin pig pig-face polar-bear rabbit rabbit-face
  raccoon rhino rooster sheep snail swan t-rex turkey turtle wolf
  crab dolphin fish octopus pufferfish seal shark shell tropical-fish whale
  apple avocado birthday-cake broccoli cake candy carrot cheese croissant cupcake
  doughnut fries hamburger honey hot-dog ice-cream lemon orange peach pear pineapple pizza
  popcorn strawberry teapot tomato watermelon
  blossom clover fir mountain mushroom rainbow smiling-sun tree
  airplane ambulance bus car fire-engine helicopter police-car ship taxi tractor train truck
  alien comet flying-saucer planet robot rocket star
  balloon bell christmas-tree ghost gift gloves hatching-chick heart maple-leaf pumpkin santa snowman
  castle circus-tent cottage house hut school
  crown crystal-ball gem money-bag unicorn
  palette puzzle-piece soccer-ball teddy-bear
  camera light-bulb`.split(/\s+/),
);

/** Those that are known by their outline alone. */
const SILHOUETTES = new Set(
  `bird butterfly camel cat chick chipmunk cow dinosaur dog duck elephant hippo mouse-face pig rabbit
  rabbit-face rhino rooster snail swan t-rex turtle
  dolphin fish seal shark whale
  apple birthday-cake candy carrot ice-cream lemon pear teapot
  blossom clover fir mushroom palm-tree tree tulip
  airplane car ship tractor train truck
  moon rocket star
  bell ghost gloves heart maple-leaf snowman
  castle house
  crown gem unicorn
  pawn puzzle-piece teddy-bear
  key top-hat`.split(/\s+/),
);

/** The group that holds all the others. */
const ALL = "all";

export const GROUP_NAMES: readonly string[] = [...Object.keys(GROUPS), ALL];

export interface PictureName {
  readonly name: string;
  readonly group: string;
  /** Its name in the set that it comes from. */
  readonly source: string;
}

export const PICTURE_NAMES: readonly PictureName[] = Object.entries(GROUPS).flatMap(
  ([group, entries]) =>
    entries
      .trim()
      .split(/\s+/)
      .map((entry) => {
        const [name, source = name] = entry.split("=");
        return { name, group, source };
      }),
);

export function loosely(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
}

/** The bundled name that a user means by `Teddy Bear`, if there is one. */
export function pictureName(typed: string): string | undefined {
  const wanted = loosely(typed);
  return PICTURE_NAMES.find(({ name }) => name === wanted)?.name;
}

/** The same, where nothing but a bundled picture will do. */
export function requirePicture(typed: string, place?: Place): string {
  const name = pictureName(typed);
  if (name !== undefined) return name;
  const remedy = [guessAt(typed, namesIn("pictures")), "`puzzlepress pictures` lists them."];
  throw new UserError(`"${typed}" is not a bundled picture. ${remedy.join(" ").trim()}`, place);
}

/** The file or the bundled shape that a mask is made from, whether or not it is inverted. */
export function maskName(source: string): string {
  return source.replace(/^invert: */i, "");
}

export function isGroup(typed: string): boolean {
  return GROUP_NAMES.includes(loosely(typed));
}

export function namesIn(collection: Collection, typedGroup = ALL): string[] {
  const wanted = loosely(typedGroup);
  return PICTURE_NAMES.filter(({ group }) => wanted === ALL || group === wanted)
    .map(({ name }) => name)
    .filter(
      (name) =>
        collection === "pictures" || (collection === "shapes" ? SHAPES : SILHOUETTES).has(name),
    );
}
