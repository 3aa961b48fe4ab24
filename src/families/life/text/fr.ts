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
    "Le jeu de la vie de John Conway se joue sur une grille de cellules. Chacune est soit vivante (un gros disque), soit morte (un petit point). Ses voisines sont les huit cellules qui la touchent par un côté ou par un coin. D'une génération à la suivante, toutes les cellules changent en même temps :",
  "rules.birth":
    "Une cellule morte qui a exactement 3 voisines vivantes naît : elle devient vivante.",
  "rules.survival": "Une cellule vivante qui a 2 ou 3 voisines vivantes survit.",
  "rules.death": "Toutes les autres cellules meurent, ou restent mortes.",
  "rules.cases.born": "3 : naît",
  "rules.cases.survives": "2 : survit",
  "rules.cases.too-few": "1 : meurt",
  "rules.cases.too-many": "4 : meurt",
  "rules.cases.caption": "Le nombre de voisines vivantes décide du sort de la cellule du milieu.",
  "rules.blinker.caption":
    "Dans une rangée de trois, les extrémités n'ont qu'une voisine et meurent, le milieu survit, et les cellules du dessus et du dessous, qui en ont trois, naissent. Puis tout recommence dans l'autre sens.",
  "rules.edges.dead":
    "Quand une grille a une bordure continue, les cellules extérieures sont mortes et le restent.",
  "rules.edges.torus":
    "Quand une grille a une bordure en pointillé, ses bords se rejoignent : la colonne de gauche touche celle de droite, et la ligne du haut celle du bas. Même les quatre coins sont voisins.",
  "rules.edges.torus.caption":
    "La cellule qui naît à gauche de cette colonne apparaît au bord droit.",

  "lesson.task.heading": "À vous de jouer",
  "lesson.first-steps.heading": "Les premiers pas",
  "lesson.single-clues":
    "Inutile de deviner : il y a toujours un indice qui permet, à lui seul, d'avancer.",
  "lesson.supposition.heading": "Quand aucun indice ne suffit",
  "lesson.supposition":
    "Inutile de deviner. Supposez qu'une cellule est vivante, ou morte, et notez au crayon ce qu'un indice impose alors. Si cela en contredit un autre, c'est l'inverse qui est vrai. Cherchez là où deux indices presque résolus ont des cases blanches en commun. Cela suffit au niveau moyen. Au niveau difficile, la chaîne peut compter jusqu'à quatre indices.",

  "reverse.title": "La vie à rebours",
  "reverse.task":
    "Vous voyez une génération entière, Après, et les cases grisées de celle qui l'a précédée, Avant. Indiquez pour chaque case blanche d'Avant si la cellule est vivante ou morte. Il n'y a qu'une solution.",
  "reverse.task.counts":
    "Un nombre en gras au bout d'une ligne ou d'une colonne indique combien de ses cellules sont vivantes dans Avant.",
  "reverse.clues":
    "Chaque cellule d'Après est un indice sur le même endroit d'Avant. Si elle est vivante, elle y avait 3 voisines vivantes, ou bien 2 en étant elle-même vivante. Si elle est morte, ce n'était ni l'un ni l'autre.",
  "reverse.steps.1":
    "E3 est vivante dans Après : elle avait donc au moins 2 voisines vivantes dans Avant. Elle touche une bordure continue, et E2, D4 et E4 sont mortes. Il ne reste que D2 et D3, qui sont donc vivantes.",
  "reverse.steps.2":
    "Deux voisines ne suffisent pas pour naître. E3 a donc survécu : elle est vivante aussi dans Avant.",
  "reverse.steps.3":
    "E2 est morte dans Avant et vivante dans Après : elle avait donc exactement 3 voisines vivantes. Ce sont D2, D3 et E3. Ses autres voisines, D1 et E1, sont mortes.",
  "reverse.steps.caption": "L'exemple après ces étapes.",
  "reverse.supposition.caption":
    "Dans ce jeu, supposons D3 vivante. D2 a survécu : elle ne peut avoir d'autres voisines vivantes que C1, C2 et D3, et C3 est morte. Il reste à D3 C2, D2 et peut-être D4, soit 2 ou 3 voisines : elle survivrait. Or elle est morte dans Après. D3 est donc morte dans Avant.",

  "still.title": "Natures mortes",
  "still.task":
    "Une nature morte, ou structure stable, est un motif qui ne change jamais : chaque cellule vivante a 2 ou 3 voisines vivantes, et aucune cellule morte n'en a exactement 3. Formez-en une en marquant chaque case blanche comme vivante ou morte. Un nombre est une cellule morte, et indique combien de ses voisines sont vivantes. Il n'y a qu'une solution.",
  "still.task.outside":
    "Hors de la grille, les cellules sont mortes, et rien ne doit y naître non plus. Il n'y a donc jamais trois cellules vivantes côte à côte le long d'un bord.",
  "still.steps.1":
    "Le 2 en A5 a trois voisines. B4 porte un nombre et est donc morte : A4 et B5 sont vivantes.",
  "still.steps.2":
    "Pour survivre, B5 a besoin d'au moins 2 voisines vivantes. Elle a A4, et parmi les autres seule C4 est encore blanche. C4 est donc vivante.",
  "still.steps.caption":
    "L'exemple après ces étapes. Chaque cellule est un indice, avec ou sans nombre : elle doit rester telle quelle.",
  "still.supposition.caption":
    "Dans ce jeu, supposons D3 vivante. Avec B1, B2 et D3, C2 a alors toutes les voisines vivantes permises, et C1, D1 et D2 sont mortes. Mais C1 a alors exactement 3 voisines vivantes, B1, B2 et C2, et naîtrait. D3 est donc morte.",

  "forward.title": "La vie continue",
  "forward.task":
    "Dessinez les générations qui suivent le départ, une par grille. La dernière grille est votre réponse. Comptez toujours dans la grille précédente, jamais dans celle que vous remplissez.",
  "forward.steps.caption":
    "Comptez les voisines vivantes de chaque cellule. Tout 3 est vivant à la génération suivante. Un 2 ne l'est que s'il l'était déjà, et toutes les autres cellules sont mortes.",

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
  "hint.first-generation": "Cellules vivantes à la génération 1 : {live}. Naissances : {born}.",
};
