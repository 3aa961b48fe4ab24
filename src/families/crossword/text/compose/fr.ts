import type { en } from "./en.ts";

export const fr: typeof en = {
  "help.keys":
    "Entrée ou o : accepter   n : refuser   m : déplacer   u : annuler   d : terminer   q : quitter",
  "help.suggest":
    'Pour proposer un mot, tapez-le, ou "mot - définition". Un + devant une commande en fait un mot.',
  yes: "o",
  "no-undo": "Il n'y a rien à annuler.",
  "ask-quit": "Abandonner cette grille de {count} mots ? (o/n)",
  kept: "La grille est conservée.",
  "too-few": "Il faut au moins {count} mots pour une grille.",
  "no-offer": "Aucun mot n'est proposé. Tapez le vôtre, ou d pour terminer.",
  "only-here": "{word} ne se place qu'ici.",
  "ask-clue": "Définition de {word} :",
  "needs-clue": "Il faut d'abord une définition pour {word}.",
  "not-a-word": "{typed} n'est pas un mot. Tapez ? pour l'aide.",
  "in-grid": "{word} est déjà dans la grille.",
  "no-place":
    "{word} ne trouve pas de place dans cette grille de {size} au plus. Réessayez plus tard, ou annulez.",
  placed: "{count} dans la grille.",
  "next.across": "Proposition : {word} à l'horizontale",
  "next.down": "Proposition : {word} à la verticale",
  "used-up": "La liste est épuisée. Tapez un mot, ou d pour terminer.",
  "none-fit": "Aucun autre mot trouvé ne convient. Tapez-en un, ou d pour terminer.",
  "not-placed": "Non placés : {words}.",
  more: "{words} et {count} de plus",
  saved: '"{word}" est enregistré dans {file}.',
  "saved.beside": '"{word}" est enregistré dans {file}, faute de pouvoir compléter {list}.',
  "saved.unclued":
    '"{word}" est enregistré dans {file}, sans définition, car cette liste n\'en a pas.',
  "not-saved":
    '"{word}" n\'a pu être enregistré ni dans {list} ni dans {file}. Il ne figure que dans cette grille.',
  "nothing-written": "Aucune grille n'a été enregistrée.",
  written: "Vérifiée et enregistrée. Pour l'imprimer : {command}",
};
