/** Spanish, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const es: Translation<typeof en> = {
  "label.start": "Inicio",
  "label.generation": "Generación {number}",
  "label.before": "Antes",
  "label.after": "Después",
  "label.neighbours": "Vecinas",
  "list.and": "{others} y {last}",

  "edges.dead": "Fuera de la cuadrícula, las células siempre están muertas.",
  "edges.torus": "Los bordes se unen: izquierda con derecha, arriba con abajo.",
  "edges.open": "No puede nacer ninguna célula, ni dentro ni fuera.",

  "rules.introduction":
    "En el juego de la vida de John Conway, cada célula está viva (un círculo) o muerta (un punto). Sus vecinas son las ocho que la rodean. En cada generación, todas cambian a la vez:",
  "rules.birth": "Una célula muerta con exactamente 3 vecinas vivas nace.",
  "rules.survival": "Una célula viva con 2 o 3 vecinas vivas sobrevive.",
  "rules.death": "Todas las demás mueren, o siguen muertas.",
  "rules.cases.born": "3: nace",
  "rules.cases.survives": "2: sobrevive",
  "rules.cases.too-few": "1: muere",
  "rules.cases.too-many": "4: muere",
  "rules.cases.caption": "El número de vecinas vivas decide qué le ocurre a la célula central.",
  "rules.blinker.caption":
    "En una fila de tres, los extremos tienen una sola vecina y mueren, la del centro sobrevive, y las de encima y debajo tienen tres y nacen. Luego ocurre lo mismo en el otro sentido.",
  "rules.edges.torus":
    "Si una cuadrícula tiene el borde discontinuo, sus lados se unen: la columna izquierda toca la derecha, y la fila superior toca la inferior. Hasta las cuatro esquinas son vecinas.",
  "rules.edges.torus.caption":
    "La célula que nace a la izquierda de esta columna aparece en el borde derecho.",

  "lesson.task.heading": "Tu tarea",
  "lesson.single-clues":
    "Nunca hace falta adivinar: siempre hay una pista que por sí sola decide algo.",
  "lesson.supposition.heading": "Cuando no basta con una pista",
  "lesson.supposition":
    "Supón que una célula está viva, o muerta, y anota lo que se deduce. Si falla una pista, es al revés. Busca entre dos pistas casi resueltas. En el nivel difícil se encadenan hasta cuatro.",

  "reverse.title": "La vida al revés",
  "reverse.task":
    "Antes es la generación que dio lugar a Después. Marca cada casilla blanca como viva o muerta. Solo hay una solución.",
  "reverse.task.counts": "Un número en negrita cuenta las células vivas de su fila o columna.",
  "reverse.task.picture": "Aparecerá un dibujo.",
  "reverse.clues":
    "Cada célula de Después es una pista. Vive si en Antes tenía 3 vecinas vivas, o tenía 2 y ya vivía. Si no, está muerta.",
  "reverse.steps.1":
    "Aquí, E3 vive en Después. Sus únicas vecinas posibles, D2 y D3, vivían. Dos no bastan para nacer, así que E3 también vivía.",
  "reverse.steps.2": "E2 nació de D2, D3 y E3, así que D1 y E1 estaban muertas.",
  "reverse.supposition":
    "En el ejemplo, supón que B1 estaba viva. C1 está muerta en Después, así que B2 no era su tercera vecina. Pero entonces C3 tenía tres, B4, D2 y D3, y viviría. B1 estaba muerta.",

  "still.title": "Vida estática",
  "still.task":
    "Una vida estática nunca cambia: cada célula viva tiene 2 o 3 vecinas vivas, y ninguna muerta tiene exactamente 3. Forma una marcando cada casilla blanca como viva o muerta. Un número es una célula muerta y cuenta sus vecinas vivas. Solo hay una solución.",
  "still.task.outside":
    "Fuera del borde grueso, las células están muertas, y allí tampoco puede nacer ninguna. Por eso nunca hay tres células vivas seguidas junto a un borde recto.",
  "still.steps.1":
    "En el ejemplo, el 2 de A5 tiene tres vecinas. B4 lleva un número y está muerta, así que A4 y B5 están vivas.",
  "still.steps.2":
    "Cada célula es una pista, aunque no tenga número. B5 necesita 2 vecinas vivas para sobrevivir. Tiene A4, y de las demás solo C4 sigue en blanco. Por tanto, C4 está viva.",
  "still.supposition":
    "En el ejemplo, supón que A1 está viva. Para sobrevivir necesita a B1 y B2. Pero entonces el 2 de A2 tiene tres vecinas vivas. Por tanto, A1 está muerta.",

  "forward.title": "La vida sigue",
  "forward.task":
    "Dibuja las generaciones que siguen a la inicial, una en cada cuadrícula. Bastan los círculos. Cuenta siempre en la cuadrícula anterior, nunca en la que estás dibujando.",
  "forward.task.picture":
    "La última cuadrícula muestra un dibujo, una letra o una cifra. Aléjala un poco para verlo.",
  "forward.task.margin":
    "El anillo exterior de la última cuadrícula queda vacío: ahí no hace falta contar.",
  "forward.task.secret":
    "Las últimas cuadrículas forman una palabra secreta, con un signo por pasatiempo. Escribe cada uno en la casilla sombreada de debajo y copia los que ya hayas encontrado.",
  "forward.steps.caption":
    "Cuenta las vecinas vivas de cada célula. Cada 3 vive en la generación siguiente. Un 2 solo vive si ya vivía, y todas las demás células están muertas. Aquí aparece una T.",
  "secret.prompt": "Lo que muestra la última cuadrícula va en la casilla sombreada:",

  "pattern.title": "Guía de campo del juego de la vida",
  "pattern.lesson.heading": "Cómo leer la guía",
  "pattern.lesson.soups":
    "Si esparces células vivas al azar por una cuadrícula infinita, al cabo de unos cientos de generaciones el revuelo casi siempre se calma. Quedan objetos sueltos de tres clases:",
  "pattern.lesson.still-life": "Una vida estática no cambia nunca. Su periodo es 1.",
  "pattern.lesson.oscillator":
    "Un oscilador recupera la misma forma en el mismo lugar. Su periodo es el número de generaciones que tarda en hacerlo.",
  "pattern.lesson.spaceship":
    "Una nave recupera la misma forma en otro lugar, y así viaja sin fin.",
  "pattern.lesson.entries":
    "Cada ficha muestra las fases de un objeto, numeradas por generación y con las células muertas en blanco. Las células se cuentan en la primera. Los nombres son los habituales en inglés. Debajo figura el apgcode, con el que los catálogos recogen incluso los objetos sin nombre. Tapa la fase siguiente y dedúcela tú.",

  "pattern.type.still-life": "Vida estática",
  "pattern.type.oscillator": "Oscilador",
  "pattern.type.spaceship": "Nave",
  "pattern.facts.period": "Periodo {period}, {cells} células",
  "pattern.facts.moves": "En cada periodo avanza {ways}",
  "pattern.facts.phases": {
    one: "Se muestra la primera fase",
    other: "Se muestran las {count} primeras fases",
  },
  "pattern.way.left": "{distance} a la izquierda",
  "pattern.way.right": "{distance} a la derecha",
  "pattern.way.up": "{distance} hacia arriba",
  "pattern.way.down": "{distance} hacia abajo",

  "hint.look": "Fíjate en {clue}: {facts}.",
  "hint.live": { one: "{cells} está viva", other: "{cells} están vivas" },
  "hint.dead": { one: "{cells} está muerta", other: "{cells} están muertas" },
  "hint.suppose-live":
    "Supón que {cell} está viva y revisa por orden {clues}: llegas a una contradicción, así que {cell} está muerta.",
  "hint.suppose-dead":
    "Supón que {cell} está muerta y revisa por orden {clues}: llegas a una contradicción, así que {cell} está viva.",
  "hint.clue.cell": "{cell} y sus vecinas",
  "hint.clue.outside": "la célula exterior junto a {cell}",
  "hint.clue.row": "la fila {row}",
  "hint.clue.column": "la columna {column}",
  "hint.all-given": "Todas las células vienen dadas.",
  "hint.later": "Sigue hasta que no baste con una pista.",
  "hint.first-generation": "Células vivas en la generación 1: {live}. Recién nacidas: {born}.",
  "hint.by-row": "Células vivas por fila, desde arriba: {counts}.",
};
