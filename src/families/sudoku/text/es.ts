/** Spanish, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const es: Translation<typeof en> = {
  title: "Sudoku",

  "rules.aim":
    "Completa la cuadrícula de modo que cada fila, cada columna y cada bloque de borde grueso contenga una sola vez {symbols}.",
  "rules.regions":
    "En estos sudokus, los bloques son regiones irregulares, delimitadas por las líneas gruesas.",
  "rules.size": "Una cuadrícula de {size} × {size} lleva {symbols}.",
  "rules.some-regions":
    "Si las líneas gruesas marcan regiones irregulares, cada una cuenta como un bloque.",
  "rules.diagonals": "Cada una de las dos diagonales sombreadas sigue la misma regla que una fila.",
  "rules.some-diagonals":
    "Si las dos diagonales están sombreadas, cada una sigue la misma regla que una fila.",
  "rules.one-solution": "Cada sudoku tiene una única solución.",
  "symbols.digits": "las cifras del 1 al {last}",
  "symbols.letters": "las cifras del 1 al 9 y las letras de la A a la {last}",
  "symbols.any": "todos los símbolos",
  "example.start": "Este es un primer paso del ejemplo, contando desde arriba a la izquierda.",

  "method.heading": "Cómo empezar",
  "method.only-place":
    "Elige una cifra y mira qué filas y columnas la tienen ya. Si en un bloque solo le queda una casilla, escríbela. Prueba lo mismo en una fila o una columna.",
  "method.only-symbol":
    "Elige una casilla vacía y descarta todo lo que ya hay en su fila, su columna y su bloque. Si solo queda una cifra, escríbela.",

  "further.heading": "Si te atascas",
  "further.marks":
    "Anota a lápiz las cifras que aún caben en cada casilla. Son sus candidatos, y los patrones siguientes permiten tachar algunos.",
  "method.locked.heading": "Candidatos bloqueados",
  "method.locked":
    "Si en un bloque todos los sitios de una cifra están en una misma línea, táchala en el resto de esa línea. Si todos sus sitios en una línea están en un mismo bloque, táchala en el resto del bloque.",
  "picture.locked":
    "El bloque de la izquierda tiene su 5 en la fila superior, así que los otros no.",
  "method.naked-pair.heading": "Pareja desnuda",
  "method.naked-pair":
    "Si dos casillas de una fila, una columna o un bloque tienen solo los mismos dos candidatos, táchalos en sus demás casillas.",
  "method.naked-triple":
    "Lo mismo ocurre con tres casillas que solo tienen tres candidatos entre todas.",
  "picture.naked-pair": "Las casillas sombreadas se quedan con el 2 y el 7 de esta fila.",
  "method.hidden-pair.heading": "Pareja oculta",
  "method.hidden-pair":
    "Si dos cifras solo caben en las mismas dos casillas de una fila, una columna o un bloque, tacha todo lo demás en esas casillas.",
  "method.hidden-triple":
    "Lo mismo ocurre con tres cifras que solo tienen tres casillas entre todas.",
  "picture.hidden-pair": "En esta fila, el 3 y el 8 solo caben en las casillas sombreadas.",
  "method.x-wing.heading": "X-wing",
  "method.x-wing":
    "Si en dos filas una cifra solo cabe en las mismas dos columnas, táchala en el resto de esas columnas. Filas y columnas pueden cambiar los papeles.",
  "method.swordfish": "Con tres filas y tres columnas se llama swordfish.",
  "picture.x-wing": "En las filas superior e inferior, el 4 solo cabe en las casillas sombreadas.",
  "method.xy-wing.heading": "XY-wing",
  "method.xy-wing":
    "Dos casillas se ven si no pueden llevar la misma cifra. Una casilla que solo tiene los candidatos X e Y ve otra con solo X y Z, y otra con solo Y y Z. Una de estas dos es Z, así que tacha Z en toda casilla que vea ambas.",
  "method.xyz-wing":
    "En un XYZ-wing, la primera casilla también tiene Z, y solo se tacha Z en las casillas que ven las tres.",
  "picture.xy-wing":
    "Sea 1 o 2 la casilla de arriba a la izquierda, otra de las sombreadas es un 3.",
  "method.trial":
    "Algunos de estos sudokus piden más. Elige una casilla con dos candidatos y supón uno. Si lleva a una contradicción, el correcto es el otro.",

  "hint.only-place.box":
    "La casilla de la fila {row}, columna {column} es el único sitio para {symbol} en su bloque.",
  "hint.only-place.region":
    "La casilla de la fila {row}, columna {column} es el único sitio para {symbol} en su región.",
  "hint.only-place.row":
    "La casilla de la fila {row}, columna {column} es el único sitio para {symbol} en su fila.",
  "hint.only-place.column":
    "La casilla de la fila {row}, columna {column} es el único sitio para {symbol} en su columna.",
  "hint.only-place.diagonal":
    "La casilla de la fila {row}, columna {column} es el único sitio para {symbol} en su diagonal.",
  "hint.only-symbol": "En la fila {row}, columna {column} solo cabe {symbol}.",
  "hint.locked":
    "Si te atascas, mira {here}: todos los sitios que quedan para {symbol} están {there}.",
  "hint.naked-pair": "Si te atascas, mira {here}: dos casillas solo admiten {symbols}.",
  "hint.hidden-pair":
    "Si te atascas, mira {here}: {symbols} solo caben en las mismas dos casillas.",
  "hint.naked-triple": "Si te atascas, mira {here}: tres casillas solo admiten {symbols}.",
  "hint.hidden-triple":
    "Si te atascas, mira {here}: {symbols} solo caben en las mismas tres casillas.",
  "hint.x-wing": "Si te atascas, busca un X-wing de {symbol}: {here}, solo cabe {there}.",
  "hint.swordfish": "Si te atascas, busca un swordfish de {symbol}: {here}, solo cabe {there}.",
  "hint.xy-wing":
    "Si te atascas, busca un XY-wing desde la fila {row}, columna {column}. Descarta {symbol} en la fila {targetRow}, columna {targetColumn}.",
  "hint.xyz-wing":
    "Si te atascas, busca un XYZ-wing desde la fila {row}, columna {column}. Descarta {symbol} en la fila {targetRow}, columna {targetColumn}.",
  "hint.gift": "En la fila {row}, columna {column} va {symbol}.",

  "in.row": "en la fila {row}",
  "in.column": "en la columna {column}",
  "in.rows": "en las filas {numbers}",
  "in.columns": "en las columnas {numbers}",
  "in.box": "en el bloque que empieza en la fila {row}, columna {column}",
  "in.region": "en la región que empieza en la fila {row}, columna {column}",
  "in.falling-diagonal": "en la diagonal que baja desde la izquierda",
  "in.rising-diagonal": "en la diagonal que baja desde la derecha",
};
