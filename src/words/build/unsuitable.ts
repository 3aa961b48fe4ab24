/** What a book for the whole family leaves out, beyond the two published lists that we start from. */

import { wordSet } from "./grammar.ts";

/** Offensive wherever they stand in a word. */
export const ROOTS =
  /fuck|shit|cunt|nigg(?!l)|whore|bitch|porn|slut|piss|masturb|^orgas|ejacul|(?<!scl)erotic|sodom|prostitut|fornicat|copulat|(?<!con)genital|pedophil|pederast|nymphoman|incest|molest|bastard|goddam|^damn|^sex(?!t[aeou]|agen)|sexual|^vagin|^clitor|^testic|^phall|^urinat|^defecat|^castrat|^menstru|^rapist|^suicid|^genocid|^lech|^perver(?:t|sion)|^sadis|^masochis|^homophob|^asshole|^nud(?:e|is|it)|menstrua|^fetish|^voyeur|^seduct|^murder|^hermaphrod/;

const SLURS_AND_OBSCENITIES = `abortion abortionist anal anally anus aphrodisiac arse arsehole
  ballsy bawdy bestiality bimbo blowjob bollocks boob booby bordello bosomy brothel bugger busty buxom
  callgirl cervix chinaman circumcise circumcision clit cocaine cock coital coitus concubine
  condom coolie cooly courtesan crap crappy cretin cretinous cripple crotch cuckold cum dago darkie darky
  deflower diarrhea dick dildo dominatrix dong douche dyke enema erection erogenous excrement fag
  faggot fagot fart fecal feces fetish fetishism fetishist floozie floozy fondle foreplay foreskin frig
  gigolo gonad gonorrhea gook goy gringo gyp gypsy gipsy halfwit harem harlot heroin herpes holocaust
  homo honky hooker horny hussy hymen imbecile impotence inseminate insemination intercourse jailbait
  jew kike kinky knockers labia labium lewd libido libidinous lust lustful lynch marijuana meth midget
  miscegenation mongolism mongoloid moron moronic mulatto nazi negro negroid nipple nookie nooky nude
  nudism nudist nudity nympho orgy orgiastic pee penile penis pickaninny pimp poof poofter prick pubes
  pubic pussy queer quickie randy rape raunchy rectal rectum redneck redskin retard retardation scrotum
  scrota scumbag semen shag sissy skank smut smutty spastic spaz sperm spermicide spic spick squaw
  striptease stripper strumpet swastika syphilis syphilitic tampon testes testis tit titty topless
  tranny transvestite trollop turd twat venereal vibrator voyeur voyeurism vulva vulvae wank wanker
  wench wetback whitey wop yid ho hos ass butt chink coon jap papist popish blackface
  hooters 
  infanticide necrophilia necrophiliac tush weenie wino lesbo mammy sambo octoroon quadroon
  harlotry hymens cunnilingus fellatio sleazeball effing frigging bosom cuckoldry sexpot
  dike butch flasher maidenhead harelip incubus hermaphrodite exhibitionist effeminacy lasciviousness
  lascivious prurience prurient promiscuity promiscuous pus toke
  stoner fatso nubile carnal virginity urine urinal urinary vasectomy hustler goddammit puke barf sodding sodded
  adultery adulterer adulteress adulterous cannabis hashish fanny junkie menses privates piddle
  seduce seducer seduction transvestism twerk slattern virago harridan termagant papoose deviant
  idiocy imbecility imbecilic excreta ordure exhibitionism queerness ravish ravishment scatological
  licentious pantie paramour erectile rapine torture torturer murder murderer murderess hellhole
  queerer queerest queerly mestizo frump loony lunatic madhouse kook minx temptress
  womanize womanizer salacious titillate titillation risque lewdness bondage undies emasculate
  emasculation eunuch upchuck retch urethra urethrae urinalysis hotness showgirl gamine grope wacko schmuck`;

const DRUGS = `opium opiate laudanum morphine methadone mescaline peyote phenobarbital barbiturate
  amphetamine methamphetamine hallucinogen hallucinogenic narcotic narc nark reefer bong doped doper
  druggie druggy drugged drugging stoned pusher pothead crackhead overdose freebase vape`;

const GORE = `behead decapitate decapitation disembowel dismember dismemberment eviscerate
  evisceration mutilate mutilation garrote gibbet strangler strangulate strangulation bloodbath
  bloodstain massacre slaughterer homicide homicidal fratricide matricide parricide patricide regicide
  manslaughter electrocute electrocution immolate immolation impalement euthanasia cadaver corpse
  pogrom roadkill offed offs knifed knifing`;

/** Blocked with all their forms. */
export const BLOCKED = wordSet(`${SLURS_AND_OBSCENITIES} ${DRUGS} ${GORE}`);

/** Everyday words that a published list, or the inflection of a blocked word, would take too. */
export const INNOCENT = wordSet(`beanbag beanbags bung chug chugs chunky cocky diddle dipstick
  dope dumb flange gables geezer hobo hoes hoed hoeing jig jigs jigger jiggers kumquat limy looser loser
  muff niggle niggled niggles niggling nip pansy pansies piker sooty spit spunky stringer
  sucker tang tinker tinkers welfare whiz yank yanks bareback domination escort fingering pegging
  scat shrimping skeet snatch snowballing suck sucks undressing booty jeez pricked pricking
  butted butting cocked cocking assess butter buttes titter spiced spicing hoses hosed
  hosing shaggy cumin heroine heroines shiitake shiitakes snigger sniggered sniggering
  sniggers mishit mishits hoe hose assesses peewee peewees crippling slave slaves
  taco tacos riffraff ragtag witless chaste mongrel mongrels chastity eros runt runts gamin gamins psoriasis bidet bidets amour amours`);

/** Fine as answers, but not what a clue should bring up. */
export const GRIM_OR_LEWD =
  /\b(?:sex\w*|kill\w*|murder\w*|tortur\w*|corpse\w*|dead body|drugs?|narcotic\w*|urin\w*|buttocks?|breasts?|naked|seduc\w*|lasciv\w*|obscen\w*|vulgar\w*|offensive (?:term|name|word)|derogatory|disparaging|slaves?|race|racial\w*|black (?:person|people|man|woman)|jew\w*|gyps\w*|insan\w*|retard\w*|subnormal|mentally|deformed|effeminate|unattractive|promiscu\w*|adulter\w*|ugly \w*woman|vomit\w*|uterus|savages?|primitive people|Indians?|Eskimos?|Oriental\w*|gay(?:er|est)?|lust(?:y|ier|iest)|uncivilized|handicapped|crazy|slaughter\w*|entrails|strang(?:le[ds]?|ling)|suffocat\w*|gory|skin off|violat\w* or abus\w*|excret\w*|bowels?|(?:put|puts|putting) .*to death|(?:by|an|of) execution|criminals are executed)\b/i;

/** Old definitions that rate a woman's looks or temper. */
export const BELITTLING =
  /\b(?:ugly|malicious|scolding|aggressive|attractive|beautiful|pretty|slender|untidy|staid|artless|elderly|trained)\b.*\b(?:wom[ae]n|girls?|men)\b|\bwom[ae]n who (?:is staid|are staid|sings? popular)|\blovers?\b|amorous|work by women|\bwoman (?:cowboy|steward|advocate)|\bpeculiar to a woman/i;

/** No clue is taken from such a sense, and a word that has no other is left out. */
export const LEWD_SENSE =
  /sexual(?:ly)? (?:intercourse|desire|activit|arous|pleasure|attract|relation|partner|excit|immoral|promisc|act|abus|stimul|perver|gratif|deviat)|\bgenital|prostitut|\bpenis|vagina|erotic|(?:offensive|obscene|vulgar|derogatory|disparaging) (?:terms?|names?|words?|slang)|ethnic slur|homosexual man|promiscuous/;

export const OFFENSIVE_USAGES = /obscenity|ethnic slur|disparagement/;
