/** Spanish, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const es: Translation<typeof en> = {
  "kriss-kross.title": "Cruzadas",
  "kriss-kross.list-heading": "{length} letras",
  "kriss-kross.digits-heading": "{length} cifras",
  "kriss-kross.rules.numbers": "Si la lista es de números, cada casilla lleva una cifra.",
  "kriss-kross.rules":
    "Coloca todas las palabras de la lista en la cuadrícula, con una letra en cada casilla blanca. Se leen de izquierda a derecha o de arriba abajo. Cada una se usa una sola vez, y las que se cruzan comparten una letra. Solo hay una solución.",
  "kriss-kross.rules.phrases": "Los espacios y los guiones no ocupan casilla.",
  "kriss-kross.rules.starters":
    "Una letra ya impresa es un buen comienzo: pocas palabras la llevan en ese lugar.",
  "kriss-kross.tip.lengths": "Busca una longitud de la que haya una sola palabra, o muy pocas.",
  "kriss-kross.tip.tick-off":
    "Cada palabra que escribes da letras a las que la cruzan. Táchala de la lista.",
  "kriss-kross.tip.crossings":
    "Si caben varias palabras, fíjate en los cruces: una palabra no vale si ninguna otra de la lista puede cruzarla.",
  "kriss-kross.example.grid": "CAMINO## #Z###L## #U###A## #LUZ#SOL",
  "kriss-kross.example.walk-through":
    "En el ejemplo, solo CAMINO tiene seis letras. La palabra de cuatro letras que sale de su A tiene que ser AZUL, y queda OLAS. Con la L de AZUL empieza LUZ, y con la S de OLAS empieza SOL.",
  "kriss-kross.hint.across": "{word} va en horizontal desde la fila {row}, columna {column}.",
  "kriss-kross.hint.down": "{word} va en vertical desde la fila {row}, columna {column}.",

  "crossword.title": "Crucigramas",
  "crossword.list-heading.across": "Horizontales",
  "crossword.list-heading.down": "Verticales",
  "crossword.rules":
    "Busca la palabra que corresponde a cada definición y escríbela desde la casilla que lleva su número, con una letra en cada casilla blanca. Las horizontales van de izquierda a derecha, y las verticales, de arriba abajo.",
  "crossword.rules.folded": "No se escriben espacios, guiones ni tildes.",
  "crossword.rules.accented":
    "No se escriben espacios ni guiones, pero las letras conservan sus tildes.",
  "crossword.rules.right-to-left":
    "En las cuadrículas en hebreo o en árabe, las palabras van de derecha a izquierda, y las columnas se cuentan desde la derecha.",
  "crossword.rules.lengths":
    "Los números entre paréntesis indican la longitud de la respuesta, o de cada una de sus palabras.",
  "crossword.rules.wordplay": "Un signo de interrogación avisa de un juego de palabras.",
  "crossword.rules.pictures": "Si la pista es un dibujo, la respuesta es lo que muestra.",
  "crossword.rules.bars": "Una barra gruesa termina una palabra, igual que una casilla negra.",
  "crossword.rules.rebus":
    "En algunos crucigramas, unas pocas casillas llevan varias letras o un signo.",
  "crossword.tip":
    "Empieza por las definiciones que tengas claras: sus letras te ayudarán con las palabras que las cruzan.",
  "crossword.example.grid": "CARTA A#O#R SOBRE C#L#N OVEJA",
  "crossword.example.clue.1-across": "Llega por correo",
  "crossword.example.clue.4-across": "Encima de",
  "crossword.example.clue.5-across": "Animal que da lana",
  "crossword.example.clue.1-down": "Protege la cabeza",
  "crossword.example.clue.2-down": "Árbol que da bellotas",
  "crossword.example.clue.3-down": "Cubre la playa",
  "crossword.example.walk-through":
    "En el ejemplo, la 1 horizontal es CARTA. Con su C, su R y su última A empiezan las tres verticales: CASCO, ROBLE y ARENA. Estas dan a su vez tres letras de la 4 horizontal, SOBRE, y tres de la 5 horizontal, OVEJA.",
  "crossword.hint.across": "La {number} horizontal es {word}.",
  "crossword.hint.down": "La {number} vertical es {word}.",

  "arrowword.title": "Autodefinidos",
  "arrowword.rules":
    "Las definiciones están en las casillas sombreadas. Escribe cada respuesta desde la casilla de su flecha y en el sentido de la punta, una letra en cada casilla blanca. Si una casilla tiene dos definiciones, a la de arriba le corresponde la flecha de arriba.",
  "arrowword.example.grid": "#A#O #MAR HOJA #SOL",
  "arrowword.example.clue.column-2": "Dueños",
  "arrowword.example.clue.column-3": "Bulbo del alioli",
  "arrowword.example.clue.column-4": "De palabra",
  "arrowword.example.clue.row-2": "Océano",
  "arrowword.example.clue.row-3": "Folio",
  "arrowword.example.clue.row-4": "Astro rey",
  "arrowword.example.walk-through":
    "En el ejemplo, la primera flecha se dobla: AMOS baja por la segunda columna. Con su M empieza MAR, cuya flecha recta sale de la definición de arriba. La flecha de la de abajo baja y gira a la derecha, hacia HOJA.",

  "secret.heading": "Palabra oculta",
  "secret.rules":
    "Copia las letras de las casillas con círculo en los recuadros del mismo número: forman la palabra oculta.",
};
