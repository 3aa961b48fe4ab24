/** French, model-written. The spaces before : ; ! and ? are made unbreakable when it is printed. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const fr: Translation<typeof en> = {
  "kriss-kross.title": "Mots casés",
  "kriss-kross.list-heading": "{length} lettres",
  "kriss-kross.digits-heading": "{length} chiffres",
  "kriss-kross.rules.numbers":
    "Quand la liste contient des nombres, chaque case reçoit un chiffre.",
  "kriss-kross.rules":
    "Placez tous les mots de la liste dans la grille, à raison d'une lettre par case blanche. Les mots se lisent de gauche à droite ou de haut en bas. Chacun ne sert qu'une fois, et deux mots qui se croisent ont une lettre en commun. Il n'y a qu'une solution.",
  "kriss-kross.rules.phrases": "Les espaces et les traits d'union n'occupent pas de case.",
  "kriss-kross.rules.starters":
    "Une lettre déjà inscrite est un bon point de départ : peu de mots l'ont à cette place.",
  "kriss-kross.tip.lengths": "Cherchez une longueur qui ne compte qu'un mot, ou très peu.",
  "kriss-kross.tip.tick-off":
    "Chaque mot placé donne des lettres à ceux qui le croisent. Rayez-le de la liste.",
  "kriss-kross.tip.crossings":
    "Si plusieurs mots conviennent, regardez les croisements : un mot est mal placé si aucun autre de la liste ne peut le croiser.",
  "kriss-kross.example.grid": "JARDIN## #N###U## #I###I## #SEL#TAS",
  "kriss-kross.example.walk-through":
    "Dans l'exemple, seul JARDIN a six lettres. Le mot de quatre lettres qui part de son A ne peut être qu'ANIS, et il reste NUIT. Le S d'ANIS commence SEL, et le T de NUIT commence TAS.",
  "kriss-kross.hint.across":
    "{word} se place horizontalement à partir de la ligne {row}, colonne {column}.",
  "kriss-kross.hint.down":
    "{word} se place verticalement à partir de la ligne {row}, colonne {column}.",

  "crossword.title": "Mots croisés",
  "crossword.list-heading.across": "Horizontalement",
  "crossword.list-heading.down": "Verticalement",
  "crossword.rules":
    "Trouvez le mot qui répond à chaque définition et inscrivez-le à partir de la case qui porte son numéro, à raison d'une lettre par case blanche : horizontalement de gauche à droite, verticalement de haut en bas.",
  "crossword.rules.folded":
    "On ne tient compte ni des espaces, ni des traits d'union, ni des accents.",
  "crossword.rules.accented":
    "On ne tient compte ni des espaces ni des traits d'union, mais les lettres gardent leurs accents.",
  "crossword.rules.right-to-left":
    "Dans les grilles en hébreu ou en arabe, les mots se lisent de droite à gauche, et les colonnes se comptent depuis la droite.",
  "crossword.rules.lengths":
    "Les nombres entre parenthèses donnent la longueur de la réponse, ou de chacun de ses mots.",
  "crossword.rules.wordplay": "Un point d'interrogation signale un jeu de mots.",
  "crossword.rules.pictures":
    "Quand la définition est une image, la réponse est ce qu'elle montre.",
  "crossword.rules.bars": "Un trait épais termine un mot, comme une case noire.",
  "crossword.rules.rebus":
    "Dans certaines grilles, quelques cases reçoivent plusieurs lettres ou un signe.",
  "crossword.tip":
    "Commencez par les définitions qui ne font aucun doute : leurs lettres vous aideront pour les mots qui les croisent.",
  "crossword.example.grid": "CARTE R#E#L ANCRE B#T#V ECOLE",
  "crossword.example.clue.1-across": "Elle montre les routes",
  "crossword.example.clue.4-across": "Elle retient le navire",
  "crossword.example.clue.5-across": "On y apprend à lire",
  "crossword.example.clue.1-down": "Il marche de côté",
  "crossword.example.clue.2-down": "Opposé au verso",
  "crossword.example.clue.3-down": "Il écoute le maître",
  "crossword.example.walk-through":
    "Dans l'exemple, le 1 horizontal est CARTE. Son C, son R et son E commencent les trois mots verticaux : CRABE, RECTO et ELEVE. Ceux-ci donnent à leur tour trois lettres du 4 horizontal, ANCRE, et trois du 5 horizontal, ECOLE.",
  "crossword.hint.across": "Le {number} horizontal est {word}.",
  "crossword.hint.down": "Le {number} vertical est {word}.",

  "arrowword.title": "Mots fléchés",
  "arrowword.rules":
    "Les définitions se trouvent dans les cases teintées. Inscrivez chaque réponse à partir de la case de sa flèche, dans le sens de la pointe, à raison d'une lettre par case blanche. Quand une case contient deux définitions, celle du haut va avec la flèche du haut.",
  "arrowword.example.grid": "#A#G #MER VITE #SEC",
  "arrowword.example.clue.column-2": "Copains",
  "arrowword.example.clue.column-3": "Saison chaude",
  "arrowword.example.clue.column-4": "Né à Athènes",
  "arrowword.example.clue.row-2": "Eau salée",
  "arrowword.example.clue.row-3": "En hâte",
  "arrowword.example.clue.row-4": "Aride",
  "arrowword.example.walk-through":
    "Dans l'exemple, la première flèche est coudée : AMIS descend dans la deuxième colonne. Son M commence MER, dont la flèche droite part de la définition du haut. La flèche de celle du bas descend puis tourne à droite, vers VITE.",

  "secret.heading": "Mot mystère",
  "secret.rules":
    "Reportez les lettres des cases cerclées dans les cases de même numéro : elles forment le mot mystère.",
};
