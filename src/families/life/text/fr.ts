/** French, model-written. The spaces before : ; ! and ? are made unbreakable when it is printed. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const fr: Translation<typeof en> = {
  "label.start": "Départ",
  "label.generation": "Génération {number}",
  "label.before": "Avant",
  "label.after": "Après",
  "label.neighbours": "Voisines",
  "list.and": "{others} et {last}",

  "edges.dead": "Hors de la grille, les cellules sont toujours mortes.",
  "edges.torus": "Les bords se rejoignent : gauche et droite, haut et bas.",
  "edges.open": "Aucune cellule ne doit naître, ni dans la grille ni dehors.",

  "rules.introduction":
    "Dans le jeu de la vie de John Conway, une cellule est vivante (un disque) ou morte (un point). Ses voisines sont les huit cellules qui l'entourent. À chaque génération, toutes changent en même temps :",
  "rules.birth": "Une cellule morte qui a exactement 3 voisines vivantes naît.",
  "rules.survival": "Une cellule vivante qui a 2 ou 3 voisines vivantes survit.",
  "rules.death": "Toutes les autres cellules meurent, ou restent mortes.",
  "rules.cases.born": "3 : naît",
  "rules.cases.survives": "2 : survit",
  "rules.cases.too-few": "1 : meurt",
  "rules.cases.too-many": "4 : meurt",
  "rules.cases.caption": "Le nombre de voisines vivantes décide du sort de la cellule du milieu.",
  "rules.blinker.caption":
    "Dans une rangée de trois, les extrémités n'ont qu'une voisine et meurent, le milieu survit, et les cellules du dessus et du dessous, qui en ont trois, naissent. Puis tout recommence dans l'autre sens.",
  "rules.edges.torus":
    "Quand une grille a une bordure en pointillé, ses bords se rejoignent : la colonne de gauche touche celle de droite, et la ligne du haut celle du bas. Même les quatre coins sont voisins.",
  "rules.edges.torus.caption":
    "La cellule qui naît à gauche de cette colonne apparaît au bord droit.",

  "lesson.task.heading": "À vous de jouer",
  "lesson.single-clues":
    "Inutile de deviner : il y a toujours un indice qui permet, à lui seul, d'avancer.",
  "lesson.supposition.heading": "Quand aucun indice ne suffit",
  "lesson.supposition":
    "Supposez une cellule vivante, ou morte, et notez ce qui en découle. Si un indice est contredit, l'inverse est vrai. Cherchez entre deux indices presque résolus. Un jeu difficile en enchaîne jusqu'à quatre.",

  "reverse.title": "La vie à rebours",
  "reverse.task":
    "Avant est la génération qui a donné Après. Marquez chaque case blanche comme vivante ou morte. Il n'y a qu'une solution.",
  "reverse.task.counts":
    "Un nombre en gras compte les cellules vivantes de sa ligne ou de sa colonne.",
  "reverse.task.picture": "Un dessin apparaîtra.",
  "reverse.clues":
    "Chaque cellule d'Après est un indice. Elle vit si elle avait 3 voisines vivantes dans Avant, ou 2 en étant vivante. Sinon, elle est morte.",
  "reverse.steps.1":
    "Ici, E3 vit dans Après. Ses seules voisines possibles, D2 et D3, vivaient donc. Deux ne suffisent pas pour naître : E3 vivait aussi.",
  "reverse.steps.2": "E2 est née de D2, D3 et E3. D1 et E1 étaient donc mortes.",
  "reverse.supposition":
    "Dans l'exemple, supposons B1 vivante. C1 est morte dans Après : B2 n'était pas sa troisième voisine. Mais C3 en avait alors trois, B4, D2 et D3, et vivrait. B1 était donc morte.",

  "still.title": "Natures mortes",
  "still.task":
    "Une nature morte ne change jamais : chaque cellule vivante a 2 ou 3 voisines vivantes, et aucune cellule morte n'en a exactement 3. Formez-en une en marquant chaque case blanche comme vivante ou morte. Un nombre est une cellule morte, et compte ses voisines vivantes. Il n'y a qu'une solution.",
  "still.task.outside":
    "Hors de la bordure épaisse, les cellules sont mortes, et rien ne doit y naître. Il n'y a donc jamais trois cellules vivantes côte à côte le long d'un bord droit.",
  "still.steps.1":
    "Dans l'exemple, le 2 en A5 a trois voisines. B4 porte un nombre et est donc morte : A4 et B5 sont vivantes.",
  "still.steps.2":
    "Chaque cellule est un indice, même sans nombre. B5 a besoin de 2 voisines vivantes pour survivre. Elle a A4, et parmi les autres seule C4 est encore blanche. C4 est donc vivante.",
  "still.supposition":
    "Dans l'exemple, supposons A1 vivante. Pour survivre, il lui faut B1 et B2. Mais le 2 en A2 a alors trois voisines vivantes. A1 est donc morte.",

  "forward.title": "La vie continue",
  "forward.task":
    "Dessinez les générations qui suivent le départ, une par grille. Les disques suffisent. Comptez toujours dans la grille précédente, jamais dans celle que vous remplissez.",
  "forward.task.picture":
    "La dernière grille montre un dessin, une lettre ou un chiffre. Regardez-la à bout de bras.",
  "forward.task.margin": "Le pourtour de la dernière grille reste vide : inutile d'y compter.",
  "forward.task.secret":
    "Les dernières grilles épellent un mot mystère, à raison d'un signe par jeu. Écrivez chacun dans la case teintée sous son jeu, et recopiez ceux que vous avez déjà trouvés.",
  "forward.steps.caption":
    "Comptez les voisines vivantes de chaque cellule. Tout 3 est vivant à la génération suivante. Un 2 ne l'est que s'il l'était déjà, et toutes les autres cellules sont mortes. Ici, un T apparaît.",
  "secret.prompt": "Ce que montre la dernière grille va dans la case teintée :",

  "pattern.title": "Bestiaire du jeu de la vie",
  "pattern.lesson.heading": "Comment lire ce guide",
  "pattern.lesson.soups":
    "Semez des cellules vivantes au hasard sur une grille infinie : après quelques centaines de générations, l'agitation retombe presque toujours. Il reste des objets isolés, de trois sortes :",
  "pattern.lesson.still-life": "Une structure stable ne change jamais. Sa période est 1.",
  "pattern.lesson.oscillator":
    "Un oscillateur reprend la même forme au même endroit. Sa période est le nombre de générations qu'il lui faut pour cela.",
  "pattern.lesson.spaceship":
    "Un vaisseau reprend la même forme à un autre endroit, et voyage ainsi sans fin.",
  "pattern.lesson.entries":
    "Chaque fiche montre les phases d'un objet, numérotées par génération ; les cellules mortes restent en blanc. Les cellules sont comptées dans la première phase. Les noms sont les noms anglais d'usage. Dessous figure l'apgcode, sous lequel les catalogues répertorient même les objets sans nom. Cachez la phase suivante et retrouvez-la vous-même.",

  "pattern.type.still-life": "Structure stable",
  "pattern.type.oscillator": "Oscillateur",
  "pattern.type.spaceship": "Vaisseau",
  "pattern.facts.period": "Période {period}, {cells} cellules",
  "pattern.facts.moves": "Se déplace à chaque période {ways}",
  "pattern.facts.phases": {
    one: "Seule la première phase est représentée",
    other: "Les {count} premières phases sont représentées",
  },
  "pattern.way.left": "de {distance} vers la gauche",
  "pattern.way.right": "de {distance} vers la droite",
  "pattern.way.up": "de {distance} vers le haut",
  "pattern.way.down": "de {distance} vers le bas",

  "hint.look": "Regardez {clue} : {facts}.",
  "hint.live": { one: "{cells} est vivante", other: "{cells} sont vivantes" },
  "hint.dead": { one: "{cells} est morte", other: "{cells} sont mortes" },
  "hint.suppose-live":
    "Supposez {cell} vivante, puis examinez tour à tour {clues} : on aboutit à une contradiction, donc {cell} est morte.",
  "hint.suppose-dead":
    "Supposez {cell} morte, puis examinez tour à tour {clues} : on aboutit à une contradiction, donc {cell} est vivante.",
  "hint.clue.cell": "{cell} et ses voisines",
  "hint.clue.outside": "la cellule hors de la grille à côté de {cell}",
  "hint.clue.row": "la ligne {row}",
  "hint.clue.column": "la colonne {column}",
  "hint.all-given": "Toutes les cellules sont données.",
  "hint.later": "Continuez jusqu'à ce qu'aucun indice ne suffise.",
  "hint.first-generation": "Cellules vivantes à la génération 1 : {live}. Naissances : {born}.",
  "hint.by-row": "Cellules vivantes par ligne, de haut en bas : {counts}.",
};
