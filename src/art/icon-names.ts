/**
 * The bundled icons: solid signs in one ink, which survive being drawn in cells. A model chose them
 * from contact sheets. `plain=source` gives a plain name to an icon that Material Design Icons calls
 * otherwise. `:15` is the fewest cells along its longer side at which it is plain to see, and
 * `:12-20` adds the most at which it has detail enough.
 */

const GROUPS = {
  animals: `
    bat:15-25 bird:15-25 butterfly:20 cat:12 cow:20 dog=dog-side:15-20 donkey:15-20 duck:12-25
    horse:10-25 kangaroo:20 koala:15 ladybird=ladybug:12 mouse=rodent:15 owl:12 panda:20
    paw-prints=paw:12-25 penguin:12 pig:15 rabbit:12 sheep:25 snail:15 snake:20 spider:12
    tortoise:15 turkey:20`,
  sea: `
    anchor:12 dolphin:15 fish:15-25 island:20 jellyfish:12 lifebuoy:15 lighthouse=lighthouse-on:25
    shark:25 ship-wheel:15 submarine:25`,
  food: `
    apple=food-apple:12-20 birthday-cake=cake-variant:20 barbecue=grill:15 candy:15 carrot:25
    cheese:15 chef-hat:12 cherries=fruit-cherries:15 cocktail=glass-cocktail:10-25 coffee:12-20
    cookie:12 corn:20 croissant=food-croissant:25 cupcake:12 cutlery=silverware-fork-knife:10-20
    drumstick=food-drumstick:20-20 fries=french-fries:20 grapes=fruit-grapes:25 hamburger:12
    ice-cream:12 noodles:15 pear=fruit-pear:15-20 pineapple=fruit-pineapple:25 pizza:12
    pot=pot-steam:15 pretzel:12 watermelon=fruit-watermelon:15`,
  nature: `
    cactus:12-25 campfire:15 clover:20 feather:12 fir=pine-tree:12-25 flame=fire:12 flower:12
    maple-leaf=leaf-maple:20 mushroom:12 palm-tree:15 rain=weather-pouring:25
    seedling=sprout:12 sun=white-balance-sunny:15 tulip=flower-tulip:12 volcano:20 watering-can:12
    web=spider-web:25 wheat=barley:15`,
  vehicles: `
    airplane:12 ambulance:12 bicycle:15 bulldozer:25 bus:10 cable-car=gondola:15 car=car-side:15
    caravan:12 dump-truck:15 excavator:15 fire-engine=fire-truck:15 forklift:15 helicopter:12
    hot-air-balloon=airballoon:15 moped:15 motorcycle=motorbike:25 parachute:20
    pram=baby-carriage:12 sailboat=sail-boat:15 ship=ferry:20 taxi:12 tractor:12 traffic-light:12
    train:12 tram:12 truck:12-25`,
  space: `
    alien:12 earth:25 moon=weather-night:20 robot:12 rocket=rocket-launch:15
    satellite=satellite-variant:25 telescope:20`,
  seasons: `
    balloon:15-25 bell:10-20 candelabra=candelabra-fire:20 candle:12-25 candy-cane=candycane:25
    easter-egg=egg-easter:15 ghost:12-25 gift:12 parasol=beach:15 pumpkin=halloween:12 snowflake:15
    snowman:15 stocking:10-20 umbrella:12-25`,
  places: `
    barn:20 bridge:15 castle:15 church:10 city:12 eiffel-tower:12 factory:12 fountain:15
    house=home:12-15 temple=bank:10-25 wind-turbine:20`,
  fantasy: `
    bow-and-arrow=bow-arrow:20 crown:12-25 gem=diamond-stone:15 pirate:25 shield=shield-sword:20
    skull=skull-crossbones:12 swords=sword-cross:15 treasure-chest:15 wizard-hat:20`,
  play: `
    basketball:20 cassette:15-25 controller:20 dancer=human-female-dance:15 die=dice-5:10-25
    dumbbell:25 guitar=guitar-acoustic:12 headphones:10-25 hiker=hiking:15 ice-skate=skate:12
    karate:15 kite:20-25 knight=chess-knight:12-25 masks=drama-masks:20 medal:15
    microphone=microphone-variant:20 musical-notes=music:15-25 palette:20 piano:12-25
    puzzle-piece=puzzle:10-25 roller-skate:15 rook=chess-rook:10-20 runner=run:12 saxophone:20
    shuttlecock=badminton:25 skier=ski:20 soccer-ball=soccer:15 swimmer=swim:20 table-tennis:20-25
    target=bullseye-arrow:15 teddy-bear:20 tennis:15 treble-clef=music-clef-treble:15 trophy:10
    trumpet:25 violin:25 weightlifter=weight-lifter:12 whistle:20`,
  things: `
    alarm-clock=alarm:15 axe:15-25 basket:20-25 bathtub:20 bed:12-25 binoculars:15 bow-tie:12-25
    broom:20 camera:10-25 compass:20 envelope=email:12-20 eye:12 film-camera=video-vintage:15
    fire-extinguisher:15 flask:20 glasses:15 hammer:15-25 hanger:15 high-heel=shoe-heel:12-25
    horseshoe:12 hourglass=timer-sand:10 hydrant=fire-hydrant:15 iron:20 key=key-variant:12-25
    lamp:10-20 lantern=coach-lamp:15 light-bulb=lightbulb-on:15 magnet:10-20
    magnifying-glass=magnify:10-25 megaphone=bullhorn:15-25 microscope:15 padlock=lock:10-25
    paintbrush=brush:25-25 paperclip:15 pencil:25-25 petrol-pump=gas-station:10 piggy-bank:20
    radio:12 ring:12-25 saw=hand-saw:15 scales=scale-balance:15 scissors=content-cut:12
    shopping-cart=cart:12 shovel:20 sofa:12 suitcase=bag-suitcase:12 t-shirt=tshirt-crew:10-20
    telephone=phone-classic:12 television=television-classic:10-25 thumbs-up=thumb-up:10-20
    tooth:12-20 typewriter:15 washing-machine:15 wheelbarrow=wheel-barrow:20 wrench:10-25`,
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
