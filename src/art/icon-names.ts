/**
 * The bundled icons: solid signs in one ink, which survive being drawn in cells. A model chose them
 * from contact sheets. `plain=source` gives a plain name to an icon that Material Design Icons calls
 * otherwise. `:15` is the fewest cells along its longer side at which it is plain to see, and
 * `:12-20` adds the most at which it has detail enough.
 */

const GROUPS = {
  animals: `
    bat:20-25 bird:15-25 butterfly:15 cat:15 cow:20 dog=dog-side:12-20 donkey:15-20 duck:12-25
    elephant:12-20 horse:12-25 kangaroo:20 koala:20 ladybird=ladybug:15 mouse=rodent:20 owl:15
    panda:15 paw-prints=paw:15-25 penguin:15 pig:20 rabbit:15 sheep:25 snail:15 snake:20 spider:15
    tortoise:20 turkey:20`,
  sea: `
    anchor:12 dolphin:15 fish:15-25 island:20 jellyfish:15 lifebuoy:20 lighthouse=lighthouse-on:25
    shark:25 ship-wheel:20 submarine:25 turtle:20`,
  food: `
    apple=food-apple:12-20 birthday-cake=cake-variant:12 barbecue=grill:20 candy:20 carrot:20
    cheese:15 chef-hat:15 cherries=fruit-cherries:15 chili=chili-mild:20-25
    cocktail=glass-cocktail:12-25 coffee:12-20 cookie:15 corn:20 croissant=food-croissant:25
    cupcake:15 cutlery=silverware-fork-knife:12-20 drumstick=food-drumstick:15-20
    fries=french-fries:20 grapes=fruit-grapes:25 hamburger:15 ice-cream:15 noodles:20
    pear=fruit-pear:15-20 pineapple=fruit-pineapple:25 pizza:15 pot=pot-steam:15 pretzel:15
    watermelon=fruit-watermelon:20`,
  nature: `
    cactus:12-25 campfire:20 clover:20 feather:15 fir=pine-tree:12-25 flame=fire:15 flower:15
    forest:20 leaf:15-25 maple-leaf=leaf-maple:20 mushroom:12 palm-tree:20 rain=weather-pouring:20
    seedling=sprout:15 sun=white-balance-sunny:20 tulip=flower-tulip:12 volcano:20 watering-can:15
    web=spider-web:25 wheat=barley:20`,
  vehicles: `
    airplane:15 ambulance:15 bicycle:20 bulldozer:20 bus:12 cable-car=gondola:20 car=car-side:20
    caravan:15 dump-truck:20 excavator:20 fire-engine=fire-truck:20 forklift:20 helicopter:15
    hot-air-balloon=airballoon:15 moped:20 motorcycle=motorbike:25 parachute:20
    pram=baby-carriage:15 sailboat=sail-boat:12 ship=ferry:15 taxi:15 tractor:15 traffic-light:15
    train:12 tram:15 truck:12-25`,
  space: `
    alien:15 earth:20 moon=weather-night:20 robot:15 rocket=rocket-launch:20
    satellite=satellite-variant:25 telescope:20`,
  seasons: `
    balloon:15-25 bell:12-20 candelabra=candelabra-fire:20 candle:15-25 candy-cane=candycane:20
    easter-egg=egg-easter:15 ghost:12-25 gift:15 parasol=beach:15 pumpkin=halloween:15
    snowflake:20 snowman:20 stocking:12-20 umbrella:12-25`,
  places: `
    barn:20 bridge:20 castle:12 church:12 city:15 eiffel-tower:15 factory:15 fountain:15
    house=home:12-15 temple=bank:12-25 wind-turbine:20`,
  fantasy: `
    bow-and-arrow=bow-arrow:20 crown:12-25 gem=diamond-stone:20 pirate:25 shield=shield-sword:20
    skull=skull-crossbones:15 swords=sword-cross:20 treasure-chest:20 wizard-hat:20`,
  play: `
    basketball:20 cassette:15-25 controller:20 dancer=human-female-dance:20 die=dice-5:12-25
    dumbbell:15 guitar=guitar-acoustic:15 headphones:12-25 hiker=hiking:15 ice-skate=skate:15
    karate:20 kite:15-25 knight=chess-knight:15-25 masks=drama-masks:20 medal:15
    microphone=microphone-variant:20 musical-notes=music:12-25 palette:15 piano:15-25
    puzzle-piece=puzzle:12-25 roller-skate:15 rook=chess-rook:12-20 runner=run:15 saxophone:20
    shuttlecock=badminton:20 skier=ski:20 soccer-ball=soccer:20 swimmer=swim:15
    table-tennis:15-25 target=bullseye-arrow:20 teddy-bear:15 tennis:20
    treble-clef=music-clef-treble:20 trophy:12 trumpet:25 violin:20 weightlifter=weight-lifter:15
    whistle:20`,
  things: `
    alarm-clock=alarm:20 axe:15-25 basket:15-25 bathtub:15 bed:12-25 binoculars:15 bow-tie:15-25
    broom:20 camera:12-25 compass:20 envelope=email:15-20 eye:15 film-camera=video-vintage:20
    fire-extinguisher:20 flask:15 glasses:20 hammer:15-25 hanger:20 high-heel=shoe-heel:15-25
    horseshoe:15 hourglass=timer-sand:12 hydrant=fire-hydrant:20 iron:20 key=key-variant:12-25
    lamp:12-20 lantern=coach-lamp:20 light-bulb=lightbulb-on:20 magnet:12-20
    magnifying-glass=magnify:12-25 megaphone=bullhorn:15-25 microscope:15 padlock=lock:12-25
    paintbrush=brush:15-25 paperclip:20 pencil:15-25 petrol-pump=gas-station:12 piggy-bank:20
    radio:15 ring:15-25 saw=hand-saw:20 scales=scale-balance:20 scissors=content-cut:15
    shopping-cart=cart:15 shovel:15 sofa:15 suitcase=bag-suitcase:15 t-shirt=tshirt-crew:12-20
    telephone=phone-classic:15 television=television-classic:12-25 thumbs-up=thumb-up:12-20
    tooth:15-20 typewriter:20 washing-machine:15 wheelbarrow=wheel-barrow:20 wrench:12-25`,
};

export interface IconName {
  readonly name: string;
  /** One of the pictures' groups. */
  readonly group: string;
  /** Its name in the set that it comes from. */
  readonly source: string;
  readonly leastSide: number;
  readonly mostSide: number;
}

export const ICON_NAMES: readonly IconName[] = Object.entries(GROUPS).flatMap(([group, entries]) =>
  entries
    .trim()
    .split(/\s+/)
    .map((entry) => {
      const [names, sides] = entry.split(":");
      const [name, source = name] = names.split("=");
      const [leastSide, mostSide = Infinity] = sides.split("-").map(Number);
      return { name, group, source, leastSide, mostSide };
    }),
);
