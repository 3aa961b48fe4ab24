/** Spanish, model-written. */

import type { Translation } from "puzzlepress/kit";
import type { en } from "./en.ts";

export const es: Translation<typeof en> = {
  title: "Futoshiki",

  "rules.digits":
    "Escribe una cifra en cada casilla, de modo que cada cifra aparezca una vez en cada fila y en cada columna. Una cuadrícula de cuatro casillas de ancho lleva las cifras del 1 al 4; una de cinco, del 1 al 5, y así sucesivamente.",
  "rules.signs":
    "Un signo entre dos casillas apunta a la cifra menor, como en 2 < 3. Donde no hay signo, cualquiera de las dos puede ser la menor.",
  "example.start":
    "En el ejemplo, la última casilla de la fila superior es menor que 2, así que es un 1. Quedan el 3 y el 4 para esa fila. La primera columna ya tiene su 3, de modo que la fila empieza por 4.",

  "method.heading": "Cómo avanzar",
  "method.crossing-out":
    "Anota las cifras posibles de cada casilla. Tacha las que ya están en su fila o columna y las que descarta un signo: la casilla menor nunca lleva la cifra más alta.",
  "method.only-place": "Busca una cifra a la que solo le quede una casilla en una fila o columna.",
  "method.supposing":
    "Si te atascas, elige una casilla con dos cifras posibles y supón una de ellas. Si enseguida otra casilla se queda sin ninguna, la correcta es la otra.",

  "hint.crossing-out":
    "En la fila {row}, columna {column}, se pueden tachar todas las cifras menos el {digit}.",
  "hint.only-place":
    "La casilla de la fila {row}, columna {column}, es el único sitio para un {digit}.",
  "hint.supposing":
    "En la fila {row}, columna {column}, cualquier cifra que no sea el {digit} lleva pronto a una contradicción.",
  "hint.gift": "La cifra de la fila {row}, columna {column}, es un {digit}.",
};
