/** Spanish, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const es: Translation<typeof en> = {
  title: "Laberintos",

  "lesson.aim": "Traza una línea por los pasillos, desde el círculo hasta la estrella.",
  "lesson.rules.walls": "No puedes atravesar paredes ni salir del laberinto por el camino.",
  "lesson.rules.one-route":
    "Solo un camino llega a la meta sin volver atrás. Todos los demás acaban en un callejón sin salida.",
  "lesson.rules.polar": "En los laberintos redondos, la estrella está en el centro.",
  "lesson.rules.weave":
    "Donde dos pasillos se cruzan, uno pasa por debajo del otro, como una carretera bajo un puente. Sigue recto, por encima o por debajo: ahí no se puede girar.",
  "lesson.rules.picture": "Si un laberinto esconde un dibujo, colorea todo el camino para verlo.",
  "lesson.advice":
    "Un pasillo que va derecho a la estrella puede ser una trampa. Si te atascas, empieza desde la estrella y marca cada callejón sin salida que encuentres.",
  "lesson.rules.art":
    "Si hay un dibujo en cada extremo, el camino sale del que está junto al círculo.",
  "lesson.rules.shading":
    "Puedes pasar por las partes grises de un dibujo, pero no por las negras.",
  "lesson.advice.children":
    "Prueba primero con el dedo. Si no hay salida, vuelve atrás y toma otro pasillo.",

  "hint.short": "El camino solo tiene unas pocas casillas.",
  "hint.halfway": "A mitad del recorrido, el camino pasa {place}.",
  "hint.from-start":
    "Para encontrar el punto, sal del círculo y cuenta {steps}, a través de las paredes.",
  "hint.from-goal":
    "Para encontrar el punto, sal de la estrella y cuenta {steps}, a través de las paredes.",
  "hint.both": "{rows} y luego {cells}",
  "hint.up": { one: "{count} fila hacia arriba", other: "{count} filas hacia arriba" },
  "hint.down": { one: "{count} fila hacia abajo", other: "{count} filas hacia abajo" },
  "hint.left": { one: "{count} casilla a la izquierda", other: "{count} casillas a la izquierda" },
  "hint.right": { one: "{count} casilla a la derecha", other: "{count} casillas a la derecha" },
  "hint.clock":
    "El punto está en el anillo {ring} desde el centro, donde un reloj marca el {hour}.",

  "hint.place.top-left": "por arriba a la izquierda",
  "hint.place.top-centre": "por arriba, en el centro",
  "hint.place.top-right": "por arriba a la derecha",
  "hint.place.middle-left": "por la izquierda, a media altura",
  "hint.place.centre": "por el centro",
  "hint.place.middle-right": "por la derecha, a media altura",
  "hint.place.bottom-left": "por abajo a la izquierda",
  "hint.place.bottom-centre": "por abajo, en el centro",
  "hint.place.bottom-right": "por abajo a la derecha",

  "caption.other": "Salida: {start}. Meta: {goal}.",
  "caption.mouse-to-cheese": "Ayuda al ratón a encontrar el queso.",
  "caption.dog-to-bone": "Ayuda al perro a encontrar el hueso.",
  "caption.rabbit-to-carrot": "Ayuda al conejo a encontrar la zanahoria.",
  "caption.monkey-to-banana": "Ayuda al mono a encontrar el plátano.",
  "caption.bear-to-honey": "Ayuda al oso a encontrar la miel.",
  "caption.bee-to-sunflower": "Ayuda a la abeja a llegar al girasol.",
  "caption.cat-to-yarn": "Ayuda al gato a encontrar el ovillo.",
  "caption.butterfly-to-tulip": "Ayuda a la mariposa a llegar al tulipán.",
  "caption.chick-to-hen": "Ayuda al pollito a encontrar a su mamá.",
  "caption.horse-to-apple": "Ayuda al caballo a encontrar la manzana.",
  "caption.elephant-to-peanuts": "Ayuda al elefante a encontrar el cacahuete.",
  "caption.penguin-to-fish": "Ayuda al pingüino a atrapar el pez.",
  "caption.hedgehog-to-mushroom": "Ayuda al erizo a encontrar la seta.",
  "caption.snail-to-strawberry": "Ayuda al caracol a llegar a la fresa.",
  "caption.caterpillar-to-pear": "Ayuda a la oruga a llegar a la pera.",
  "caption.ladybird-to-clover": "Ayuda a la mariquita a encontrar el trébol.",
  "caption.camel-to-palm-tree": "Ayuda al camello a llegar a la palmera.",
  "caption.pig-to-corn": "Ayuda al cerdo a encontrar el maíz.",
  "caption.cow-to-daisy": "Ayuda a la vaca a encontrar la margarita.",
  "caption.bird-to-cherries": "Ayuda al pájaro a encontrar las cerezas.",
  "caption.owl-to-tree": "Ayuda al búho a volver a su árbol.",
  "caption.ant-to-cupcake": "Ayuda a la hormiga a encontrar la magdalena.",
  "caption.fox-to-grapes": "Ayuda al zorro a encontrar las uvas.",
  "caption.hippo-to-watermelon": "Ayuda al hipopótamo a encontrar la sandía.",
  "caption.goat-to-mountain": "Ayuda a la cabra a llegar a la montaña.",
  "caption.frog-to-crown": "Ayuda a la rana a encontrar su corona.",
  "caption.dinosaur-to-egg": "Ayuda al dinosaurio a encontrar su huevo.",
  "caption.parrot-to-pineapple": "Ayuda al loro a encontrar la piña.",
  "caption.turtle-to-wave": "Ayuda a la tortuga a llegar al mar.",
  "caption.crab-to-shell": "Ayuda al cangrejo a encontrar la caracola.",
  "caption.octopus-to-anchor": "Ayuda al pulpo a encontrar el ancla.",
  "caption.dolphin-to-whale": "Ayuda al delfín a visitar a la ballena.",
  "caption.seal-to-soccer-ball": "Ayuda a la foca a encontrar el balón.",
  "caption.sailboat-to-island": "Lleva el velero hasta la isla.",
  "caption.bus-to-school": "Lleva el autobús hasta la escuela.",
  "caption.car-to-house": "Lleva el coche hasta casa.",
  "caption.tractor-to-sheep": "Lleva el tractor hasta la oveja.",
  "caption.train-to-circus-tent": "Lleva el tren hasta el circo.",
  "caption.bicycle-to-ice-cream": "Pedalea hasta el helado.",
  "caption.motorcycle-to-finish-flag": "Lleva la moto hasta la meta.",
  "caption.rocket-to-moon": "Lleva el cohete hasta la Luna.",
  "caption.alien-to-flying-saucer": "Ayuda al extraterrestre a encontrar su nave.",
  "caption.robot-to-planet": "Ayuda al robot a llegar al planeta.",
  "caption.santa-to-christmas-tree": "Ayuda a Papá Noel a encontrar el árbol.",
  "caption.snowman-to-top-hat": "Ayuda al muñeco de nieve a encontrar su sombrero.",
  "caption.ghost-to-pumpkin": "Ayuda al fantasma a encontrar la calabaza.",
  "caption.unicorn-to-rainbow": "Ayuda al unicornio a llegar al arcoíris.",
  "caption.dragon-to-castle": "Ayuda al dragón a llegar al castillo.",
  "caption.teddy-bear-to-birthday-cake": "Ayuda al osito a encontrar la tarta.",
  "caption.key-to-door": "Lleva la llave hasta la puerta.",
};
