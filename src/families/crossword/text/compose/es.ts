import type { en } from "./en.ts";

export const es: typeof en = {
  "help.keys": "Intro o s: aceptar   n: rechazar   m: mover   u: deshacer   d: terminar   q: salir",
  "help.suggest":
    'Para proponer una palabra, escríbela, o "palabra - pista". Un + delante de una orden la convierte en palabra.',
  yes: "s",
  "no-undo": "No hay nada que deshacer.",
  "ask-quit": "¿Descartar esta cuadrícula de {count} palabras? (s/n)",
  kept: "La cuadrícula se conserva.",
  "too-few": "Un crucigrama necesita al menos {count} palabras.",
  "no-offer": "No hay ninguna propuesta. Escribe una palabra, o d para terminar.",
  "only-here": "{word} solo cabe aquí.",
  "ask-clue": "Pista para {word}:",
  "needs-clue": "{word} necesita una pista antes de entrar.",
  "not-a-word": "{typed} no es una palabra. Escribe ? para ver la ayuda.",
  "in-grid": "{word} ya está en la cuadrícula.",
  "no-place":
    "{word} no cabe en esta cuadrícula de {size} como máximo. Prueba más tarde, o deshaz.",
  placed: "{count} en la cuadrícula.",
  "next.across": "Propuesta: {word} en horizontal",
  "next.down": "Propuesta: {word} en vertical",
  "used-up": "La lista se ha agotado. Escribe una palabra, o d para terminar.",
  "none-fit": "No se han encontrado más palabras que encajen. Escribe una, o d para terminar.",
  "not-placed": "Sin colocar: {words}.",
  more: "{words} y {count} más",
  saved: '"{word}" se ha guardado en {file}.',
  "saved.beside": '"{word}" se ha guardado en {file}, porque no se puede añadir a {list}.',
  "saved.unclued":
    '"{word}" se ha guardado en {file}, sin su pista, porque esa lista no tiene ninguna.',
  "not-saved":
    '"{word}" no se ha podido guardar en {list} ni en {file}. Solo está en esta cuadrícula.',
  "nothing-written": "No se ha guardado ningún crucigrama.",
  written: "Verificado y guardado. Para imprimirlo: {command}",
};
