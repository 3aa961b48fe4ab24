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

  "hint.no-forks": "No hay desvíos: sigue el pasillo.",
  "hint.one-fork": "En el primer desvío, ve {first} en la página.",
  "hint.two-forks": "En los primeros desvíos, ve {first} y luego {second} en la página.",
  "hint.three-forks":
    "En los primeros desvíos, ve {first}, luego {second} y después {third} en la página.",
  "hint.halfway": "A mitad del recorrido, el camino pasa {place}.",

  "hint.direction.up": "hacia arriba",
  "hint.direction.up-right": "hacia arriba a la derecha",
  "hint.direction.right": "a la derecha",
  "hint.direction.down-right": "hacia abajo a la derecha",
  "hint.direction.down": "hacia abajo",
  "hint.direction.down-left": "hacia abajo a la izquierda",
  "hint.direction.left": "a la izquierda",
  "hint.direction.up-left": "hacia arriba a la izquierda",

  "hint.place.top-left": "por arriba a la izquierda",
  "hint.place.top-centre": "por arriba, en el centro",
  "hint.place.top-right": "por arriba a la derecha",
  "hint.place.middle-left": "por la izquierda, a media altura",
  "hint.place.centre": "por el centro",
  "hint.place.middle-right": "por la derecha, a media altura",
  "hint.place.bottom-left": "por abajo a la izquierda",
  "hint.place.bottom-centre": "por abajo, en el centro",
  "hint.place.bottom-right": "por abajo a la derecha",
};
