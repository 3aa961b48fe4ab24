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
  "lesson.rules.art":
    "S'il y a une image à chaque bout, le chemin part de celle qui est près du cercle.",
  "lesson.rules.shading":
    "On peut passer sur les parties grises d'un dessin, mais pas sur les noires.",
  "lesson.advice.children":
    "Essayez d'abord avec le doigt. Dans une impasse, revenez en arrière et prenez un autre couloir.",

  "hint.short": "Le chemin ne compte que quelques cases.",
  "hint.halfway": "À mi-parcours, le chemin passe {place}.",
  "hint.from-start":
    "Pour trouver l'endroit, partez du cercle et comptez {steps}, à travers les murs.",
  "hint.from-goal":
    "Pour trouver l'endroit, partez de l'étoile et comptez {steps}, à travers les murs.",
  "hint.both": "{rows}, puis {cells}",
  "hint.up": { one: "{count} rangée vers le haut", other: "{count} rangées vers le haut" },
  "hint.down": { one: "{count} rangée vers le bas", other: "{count} rangées vers le bas" },
  "hint.left": { one: "{count} case vers la gauche", other: "{count} cases vers la gauche" },
  "hint.right": { one: "{count} case vers la droite", other: "{count} cases vers la droite" },
  "hint.clock":
    "L'endroit est dans l'anneau {ring} en partant du centre, à {hour} h sur un cadran.",

  "hint.place.top-left": "en haut à gauche",
  "hint.place.top-centre": "en haut, au milieu",
  "hint.place.top-right": "en haut à droite",
  "hint.place.middle-left": "à gauche, à mi-hauteur",
  "hint.place.centre": "au centre",
  "hint.place.middle-right": "à droite, à mi-hauteur",
  "hint.place.bottom-left": "en bas à gauche",
  "hint.place.bottom-centre": "en bas, au milieu",
  "hint.place.bottom-right": "en bas à droite",

  "caption.other": "Départ : {start}. Arrivée : {goal}.",
  "caption.mouse-to-cheese": "Aide la souris à trouver le fromage.",
  "caption.dog-to-bone": "Aide le chien à trouver son os.",
  "caption.rabbit-to-carrot": "Aide le lapin à trouver la carotte.",
  "caption.monkey-to-banana": "Aide le singe à trouver la banane.",
  "caption.bear-to-honey": "Aide l'ours à trouver le miel.",
  "caption.bee-to-sunflower": "Aide l'abeille à rejoindre le tournesol.",
  "caption.cat-to-yarn": "Aide le chat à trouver la pelote de laine.",
  "caption.butterfly-to-tulip": "Aide le papillon à rejoindre la tulipe.",
  "caption.chick-to-hen": "Aide le poussin à retrouver sa maman.",
  "caption.horse-to-apple": "Aide le cheval à trouver la pomme.",
  "caption.elephant-to-peanuts": "Aide l'éléphant à trouver la cacahuète.",
  "caption.penguin-to-fish": "Aide le manchot à attraper le poisson.",
  "caption.hedgehog-to-mushroom": "Aide le hérisson à trouver le champignon.",
  "caption.snail-to-strawberry": "Aide l'escargot à atteindre la fraise.",
  "caption.caterpillar-to-pear": "Aide la chenille à atteindre la poire.",
  "caption.ladybird-to-clover": "Aide la coccinelle à trouver le trèfle.",
  "caption.camel-to-palm-tree": "Aide le chameau à atteindre le palmier.",
  "caption.pig-to-corn": "Aide le cochon à trouver le maïs.",
  "caption.cow-to-daisy": "Aide la vache à trouver la marguerite.",
  "caption.bird-to-cherries": "Aide l'oiseau à trouver les cerises.",
  "caption.owl-to-tree": "Aide le hibou à retrouver son arbre.",
  "caption.ant-to-cupcake": "Aide la fourmi à trouver le gâteau.",
  "caption.fox-to-grapes": "Aide le renard à trouver le raisin.",
  "caption.hippo-to-watermelon": "Aide l'hippopotame à trouver la pastèque.",
  "caption.goat-to-mountain": "Aide la chèvre à atteindre la montagne.",
  "caption.frog-to-crown": "Aide la grenouille à trouver sa couronne.",
  "caption.dinosaur-to-egg": "Aide le dinosaure à retrouver son œuf.",
  "caption.parrot-to-pineapple": "Aide le perroquet à trouver l'ananas.",
  "caption.turtle-to-wave": "Aide la tortue à rejoindre la mer.",
  "caption.crab-to-shell": "Aide le crabe à trouver le coquillage.",
  "caption.octopus-to-anchor": "Aide la pieuvre à trouver l'ancre.",
  "caption.dolphin-to-whale": "Aide le dauphin à rejoindre la baleine.",
  "caption.seal-to-soccer-ball": "Aide le phoque à trouver le ballon.",
  "caption.sailboat-to-island": "Guide le voilier jusqu'à l'île.",
  "caption.bus-to-school": "Conduis le bus jusqu'à l'école.",
  "caption.car-to-house": "Conduis la voiture jusqu'à la maison.",
  "caption.tractor-to-sheep": "Conduis le tracteur jusqu'au mouton.",
  "caption.train-to-circus-tent": "Conduis le train jusqu'au cirque.",
  "caption.bicycle-to-ice-cream": "Pédale jusqu'à la glace.",
  "caption.motorcycle-to-finish-flag": "Conduis la moto jusqu'à l'arrivée.",
  "caption.rocket-to-moon": "Guide la fusée jusqu'à la Lune.",
  "caption.alien-to-flying-saucer": "Aide l'extraterrestre à retrouver sa soucoupe.",
  "caption.robot-to-planet": "Aide le robot à atteindre la planète.",
  "caption.santa-to-christmas-tree": "Aide le père Noël à trouver le sapin.",
  "caption.snowman-to-top-hat": "Aide le bonhomme de neige à trouver son chapeau.",
  "caption.ghost-to-pumpkin": "Aide le fantôme à trouver la citrouille.",
  "caption.unicorn-to-rainbow": "Aide la licorne à atteindre l'arc-en-ciel.",
  "caption.dragon-to-castle": "Aide le dragon à rejoindre le château.",
  "caption.teddy-bear-to-birthday-cake": "Aide le nounours à trouver le gâteau.",
  "caption.key-to-door": "Apporte la clé jusqu'à la porte.",
};
