/** Base, past and, where it differs, past participle. Compounds such as "outrun" follow these. */
const VERBS = `arise arose arisen, awake awoke awoken, be was been, bear bore borne,
  beat beat beaten, begin began begun, bend bent, beseech besought, bet bet, bid bid, bind bound,
  bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred, bring brought,
  broadcast broadcast, build built, burst burst, buy bought, cast cast, catch caught,
  choose chose chosen, cling clung, come came come, cost cost, creep crept, cut cut, deal dealt,
  dig dug, do did done, draw drew drawn, drink drank drunk, drive drove driven, dwell dwelt,
  eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found, flee fled,
  fling flung, fly flew flown, forbid forbade forbidden, forsake forsook forsaken,
  freeze froze frozen, get got gotten, give gave given, go went gone, grind ground,
  grow grew grown, hang hung, have had, hear heard, hide hid hidden, hit hit, hold held, hurt hurt,
  keep kept, kneel knelt, know knew known, lay laid, lead led, leave left, lend lent, let let,
  lie lay lain, light lit, lose lost, make made, mean meant, meet met, pay paid, put put,
  quit quit, read read, relay relayed, rend rent, rid rid, ride rode ridden, ring rang rung,
  rise rose risen, run ran run, say said, see saw seen, seek sought, sell sold, send sent, set set,
  sew sewed sewn, shake shook shaken, shed shed, shine shone, shoot shot, show showed shown,
  shrink shrank shrunk, shut shut, sing sang sung, sink sank sunk, sit sat, slay slew slain,
  sleep slept, slide slid, sling slung, slink slunk, slit slit, smite smote smitten,
  sow sowed sown, speak spoke spoken, speed sped, spend spent, spin spun, spit spat, split split,
  spread spread, spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung,
  stink stank stunk, strew strewed strewn, stride strode stridden, strike struck, string strung,
  strive strove striven, swear swore sworn, sweep swept, swell swelled swollen, swim swam swum,
  swing swung, take took taken, teach taught, tear tore torn, tell told, think thought,
  throw threw thrown, thrust thrust, tread trod trodden, wake woke woken, wear wore worn,
  weave wove woven, weep wept, win won, wind wound, wring wrung, write wrote written`;

export const IRREGULAR_VERBS = new Map(
  VERBS.split(",").map((verb) => {
    const [base, past, participle = past] = verb.trim().split(" ");
    return [base, { past, participle }];
  }),
);

/** Endings and what they become. Each is only a guess: `human` has no such plural. */
export const IRREGULAR_PLURALS: readonly (readonly [RegExp, string])[] = [
  [/man$/, "men"],
  [/^person$/, "people"],
  [/child$/, "children"],
  [/foot$/, "feet"],
  [/tooth$/, "teeth"],
  [/^goose$/, "geese"],
  [/^ox$/, "oxen"],
  [/(?<=^[ml])ouse$/, "ice"],
  [/(?<=kni|wi|li)fe$|(?<=[ae]l|wol|lea|loa|shea|thie|hoo|scar)f$/, "ves"],
  [/(?<=..)sis$/, "ses"],
  [/(?<=criteri|phenomen)on$|(?<=bacteri|medi|strat|dat|^ov)um$/, "a"],
  [/(?<=cact|fung|nucle|radi|stimul|alumn)us$/, "i"],
  [/(?<=larv|alg|vertebr|pup)a$/, "ae"],
];
