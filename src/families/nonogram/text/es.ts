/** Spanish, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const es: Translation<typeof en> = {
  title: "Nonogramas",

  "rules.aim": "Rellena casillas para descubrir un dibujo oculto.",
  "rules.runs":
    "Los números que hay junto a cada fila y sobre cada columna indican, por orden, la longitud de sus bloques de casillas rellenas. Entre dos bloques queda al menos una casilla en blanco, y una línea con un 0 queda toda en blanco.",
  "rules.one-solution": "Cada pasatiempo tiene una sola solución, y nunca hace falta adivinar.",
  "rules.givens": "Algunas casillas ya vienen resueltas. Una cruz señala una que queda en blanco.",
  "example.start":
    "En el ejemplo, cada 5 llena toda su línea. Así quedan terminadas las dos filas de arriba, y el 3 de la última columna tiene que ir debajo.",

  "method.heading": "Cómo empezar",
  "method.overlap":
    "Empieza por los números grandes. Imagina los bloques de una línea arrimados a un extremo y luego al otro. Las casillas que un mismo bloque cubre las dos veces van rellenas.",
  "picture.overlap": "Esté donde esté, un bloque de 7 en diez casillas cubre las cuatro centrales.",
  "method.blanks":
    "Marca con una cruz las casillas que quedan en blanco: junto a un bloque terminado, en un hueco demasiado pequeño o fuera del alcance de todos los bloques. Cada marca dice algo de la línea que la cruza, así que alterna entre filas y columnas.",
  "picture.blanks":
    "El bloque debe cubrir la casilla rellena y, por tanto, también la siguiente. No llega a las dos primeras casillas ni a la última.",

  "further.heading": "Si te atascas",
  "further.suppose":
    "En algunos de estos pasatiempos llega un momento en que ninguna línea permite avanzar por sí sola. Supón que una casilla va rellena, mejor cerca de un borde, y sigue las consecuencias en las líneas vecinas. Si alguna ya no puede cumplir sus números, la casilla queda en blanco. También funciona al revés.",

  "hint.row": {
    one: "En la fila {line}, la casilla {from} desde la izquierda va rellena.",
    other: "En la fila {line}, las casillas {from} a {to} desde la izquierda van rellenas.",
  },
  "hint.column": {
    one: "En la columna {line}, la casilla {from} desde arriba va rellena.",
    other: "En la columna {line}, las casillas {from} a {to} desde arriba van rellenas.",
  },
  "hint.blanks": "Marca primero con una cruz las casillas que quedan en blanco.",
  "hint.suppose.filled":
    "Si te atascas, mira qué falla si la casilla de la fila {row}, columna {column} queda en blanco.",
  "hint.suppose.blank":
    "Si te atascas, mira qué falla si la casilla de la fila {row}, columna {column} va rellena.",
  "hint.tell.filled": "La casilla de la fila {row}, columna {column} va rellena.",
  "hint.tell.blank": "La casilla de la fila {row}, columna {column} queda en blanco.",
};
