/** French, model-written. The spaces before : ; ! and ? are made unbreakable when it is printed. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const fr: Translation<typeof en> = {
  title: "Labyrinthes",

  "lesson.aim": "Tracez un chemin dans les couloirs, du cercle jusqu'à l'étoile.",
  "lesson.rules.walls": "Il est interdit de traverser un mur ou de sortir du labyrinthe en route.",
  "lesson.rules.one-route":
    "Un seul chemin mène au but sans revenir en arrière. Tous les autres finissent en impasse.",
  "lesson.rules.polar": "Dans un labyrinthe rond, l'étoile est au centre.",
  "lesson.rules.weave":
    "Quand deux couloirs se croisent, l'un passe sous l'autre, comme une route sous un pont. Continuez tout droit, dessus ou dessous : on ne peut pas y tourner.",
  "lesson.rules.picture":
    "Si un labyrinthe cache un dessin, coloriez tout le chemin pour le découvrir.",
  "lesson.advice":
    "Un couloir qui file droit vers l'étoile peut être un piège. Si vous bloquez, repartez de l'étoile et marquez chaque impasse que vous trouvez.",

  "hint.no-forks": "Il n'y a aucun embranchement : suivez le couloir.",
  "hint.one-fork": "Au premier embranchement, allez {first} sur la page.",
  "hint.two-forks": "Aux premiers embranchements, allez {first}, puis {second} sur la page.",
  "hint.three-forks":
    "Aux premiers embranchements, allez {first}, puis {second}, puis {third} sur la page.",
  "hint.halfway": "À mi-parcours, le chemin passe {place}.",

  "hint.direction.up": "en haut",
  "hint.direction.up-right": "en haut à droite",
  "hint.direction.right": "à droite",
  "hint.direction.down-right": "en bas à droite",
  "hint.direction.down": "en bas",
  "hint.direction.down-left": "en bas à gauche",
  "hint.direction.left": "à gauche",
  "hint.direction.up-left": "en haut à gauche",

  "hint.place.top-left": "en haut à gauche",
  "hint.place.top-centre": "en haut, au milieu",
  "hint.place.top-right": "en haut à droite",
  "hint.place.middle-left": "à gauche, à mi-hauteur",
  "hint.place.centre": "au centre",
  "hint.place.middle-right": "à droite, à mi-hauteur",
  "hint.place.bottom-left": "en bas à gauche",
  "hint.place.bottom-centre": "en bas, au milieu",
  "hint.place.bottom-right": "en bas à droite",
};
