/** Spanish, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const es: Translation<typeof en> = {
  "partition.title": "Cubetas",
  "partition.task": "Reparte estas tiras de modo que cada cubeta contenga exactamente {capacity}.",
  "partition.lesson.introduction":
    "Reparte las tiras de modo que todas las cubetas queden justo llenas. Una tira es una pila de piezas, y el número que lleva debajo es su altura.",
  "partition.rules.stacking": "Cada tira va entera en una cubeta.",
  "partition.rules.sums":
    "Cada cubeta lleva una letra, y en ella cabe el número en negrita de lo alto de la regla.",
  "partition.rules.three-strips": "En cada cubeta van exactamente tres tiras.",
  "partition.rules.any-strips": "En una cubeta puede ir cualquier número de tiras.",
  "partition.rules.one-answer":
    "Solo hay una solución, salvo el orden de las cubetas y de las tiras.",
  "partition.rules.any-answers":
    "Cuidado: aquí un pasatiempo puede tener una solución, varias o ninguna.",
  "partition.lesson.shading":
    "Sombrea una casilla por pieza, anota la altura al lado y tacha la tira. Las tiras impares son más oscuras.",
  "partition.lesson.writing":
    "En un tablero gris, el pozo estrecho, sin letra, queda vacío. Escribe las alturas de cada cubeta en su línea. Lo que no cabe a lo alto continúa justo a la derecha.",
  "partition.lesson.example":
    "Aquí el 7 deja sitio para 4, que solo se llena con 2\u00a0+\u00a02. Quedan 5\u00a0+\u00a03\u00a0+\u00a03.",
  "partition.lesson.game":
    "Tras cada pasatiempo hay una partida de verdad, con tiras más largas. Este es el tablero del ejemplo, vacío y lleno. Solo se puede despejar del todo si el reparto es exacto.",
  "partition.ideas.heading": "Cómo avanzar",
  "partition.ideas.only-way":
    "Anota las parejas que completan las tiras más altas y las más cortas. La que solo tiene una debe quedársela.",
  "partition.ideas.parity":
    "Cuenta las tiras impares. Un total impar lleva una o tres: si hay tantas como cubetas, va una en cada una. Un total par lleva dos o ninguna: si hay el doble, van dos en cada una.",
  "partition.ideas.rivals":
    "Busca rivales. Si un 15 necesita 2\u00a0+\u00a09 o 4\u00a0+\u00a07, ninguna otra tira puede llevarse a la vez el último 2 y el último 4.",
  "partition.ideas.trial":
    "Si nada sirve, prueba una pareja a lápiz. Si alguna tira se queda sin ninguna, no era esa.",
  "partition.hint.first-forced": "El {height} solo encaja con {others}.",
  "partition.hint.next-forced": "Entonces solo queda {others} para el {height}.",
  "partition.hint.parity": "Hay {odd} tiras impares por colocar: cada cubeta vacía lleva {each}.",
  "partition.hint.rivals": "{heights} dejaría sin pareja al {height}.",
  "partition.hint.choice":
    "De las {ways} formas de completar el {height}, la correcta es {others}.",
  "partition.hint.one-bucket": "En una cubeta va {heights}.",

  "partition.background.heading": "Por qué son difíciles las piezas que caen",
  "partition.background.introduction":
    "En estos juegos caen, de una en una, piezas de cuatro cuadrados, y una fila desaparece en cuanto se llena. Supón que conocieras todas las piezas de antemano. ¿Sabrías decir siempre si se puede vaciar el tablero? En 2004, Ron Breukelaar, Erik Demaine, Susan Hohenberger, Hendrik Jan Hoogeboom, Walter Kosters y David Liben-Nowell demostraron que eso es tan difícil como repartir números en grupos de igual suma. Cada pasatiempo de cubetas es una de esas partidas, construida a partir de su idea.",
  "partition.background.strip.heading": "Un número se convierte en una tira",
  "partition.background.strip.text":
    "Hay las piezas justas para llenar el tablero, así que con un solo hueco se pierde la partida. Eso no deja ninguna libertad. Una L abre una cubeta, y desde entonces cada pieza solo cabe en un sitio, en esa misma cubeta, hasta que una pieza larga la cierra. Las piezas 2 a 4 del dibujo pueden repetirse, y cada vuelta alarga la tira en una unidad. Lo único que eliges es la cubeta de la siguiente L.",
  "partition.background.strip.caption":
    "Una tira de altura 2, pieza a pieza. Para entrar en una muesca, un cuadrado se posa y luego se desliza.",
  "partition.background.lock.heading": "Un cerrojo impide que desaparezcan las filas",
  "partition.background.lock.text":
    "El pozo de la derecha está cerrado por un cerrojo en el que solo encaja una T. La T llega después de todas las tiras y de una L más por cubeta, así que hasta entonces ninguna fila puede desaparecer y dejar sitio. Si todas las cubetas están justo llenas, la T abre el cerrojo, y por el pozo caen piezas largas que eliminan cuatro filas cada una. Si no, alguna pieza sobresale y el tablero ya no se puede vaciar.",
  "partition.background.lock.caption":
    "Una partida entera con dos cubetas, cada una llena con tiras de alturas 2, 2 y 3.",
  "partition.background.lock.stage.start": "El inicio",
  "partition.background.lock.stage.full": "Cubetas llenas",
  "partition.background.lock.stage.open": "La T encaja",
  "partition.background.lock.stage.shaft": "Pozo abajo",
  "partition.background.hardness.heading": "Fácil de comprobar, difícil de encontrar",
  "partition.background.hardness.text":
    "Así pues, quien sepa jugar a la perfección sabrá también repartir números, un problema conocido como 3-PARTITION. Es NP-completo: una respuesta se comprueba enseguida, pero ningún método conocido garantiza encontrarla deprisa cuando hay muchos números. Un método rápido serviría también para miles de problemas más, desde horarios hasta rutas de reparto. Si existe o no es la cuestión abierta llamada P frente a NP.",

  "clear.title": "Tablero limpio",
  "clear.lesson.introduction":
    "Deja caer las piezas numeradas en el tablero de modo que todas las filas se llenen y desaparezcan. Escribe el número de cada pieza en las cuatro casillas donde queda.",
  "clear.rules.order":
    "Las piezas caen por orden, empezando por la 1. Las casillas grises ya están ocupadas.",
  "clear.rules.dropping":
    "Puedes girar una pieza, pero no voltearla. Después cae en línea recta hasta apoyarse en algo.",
  "clear.rules.vanishing":
    "Una fila desaparece en cuanto se llena, con sus casillas grises. Las de encima bajan juntas y conservan sus huecos.",
  "clear.rules.height": "Ninguna pieza puede sobresalir de las filas que quedan.",
  "clear.rules.one-answer": "Solo hay una solución.",
  "clear.rules.any-answers":
    "Cuidado: aquí un pasatiempo puede tener una solución, varias o ninguna.",
  "clear.lesson.vanishing.heading": "Cuando desaparece una fila",
  "clear.lesson.vanishing.text":
    "En el papel nada se mueve: tacha la fila llena y haz como si no estuviera. Las piezas siguientes la atraviesan hasta los huecos que tapaba, y pueden incluso quedar parte por encima y parte por debajo.",
  "clear.lesson.vanishing.caption":
    "El ejemplo, jugada a jugada. En su solución vuelve a verse la fila c, que parte la pieza 2.",
  "clear.lesson.vanishing.stage.first": "La pieza 1 llena la fila c.",
  "clear.lesson.vanishing.stage.second": "Sin c, la pieza 2 llena d.",
  "clear.lesson.vanishing.stage.third": "La pieza 3 llena el resto.",
  "clear.ideas.fours":
    "Cuenta de cuatro en cuatro: a cada lado de una columna llena van piezas enteras.",
  "clear.ideas.narrow-gap": "Piensa qué pieza llena el hueco más estrecho, y resérvaselo.",
  "clear.ideas.spares":
    "Una jugada que encaja bien puede ser mala, y una que tapa un hueco, buena. Los tableros pequeños son para probar.",
  "clear.hint.first-column": "La pieza 1 cae en la columna {column}, contando desde la izquierda.",
  "clear.hint.first-columns":
    "La pieza 1 cae en las columnas {from} a {to}, contando desde la izquierda.",
  "clear.hint.first-row": "La primera en desaparecer es la fila {row}, contando desde abajo.",
  "clear.hint.last-column": "La última pieza cae en la columna {column}.",
  "clear.hint.last-columns": "La última pieza cae en las columnas {from} a {to}.",
  "clear.hint.lure": "La pieza {piece} tiene un sitio tentador, pero falso.",
  "clear.hint.split": "Una fila desaparecida parte la pieza {piece}.",

  "play.title": "Piezas que caen",
  "play.lesson":
    "Las piezas caen en el orden indicado, y cada una lleva el nombre de la letra a la que se parece: I, O, T, L, J, S o Z. Se pueden mover y girar mientras caen, y las filas llenas desaparecen. Bajo cada tablero figura el objetivo, que puede lograrse de muchas maneras o de ninguna. La solución numera las piezas y muestra en su sitio las filas desaparecidas.",
  "play.goal.rows": "Filas que eliminar: {score}.",
  "play.goal.tetrises": "Veces que hay que eliminar cuatro filas de golpe: {score}.",
  "play.goal.pieces": "Piezas que colocar: {score}.",
  "play.goal.height": "Fila más alta permitida: {score}.",
  "play.headroom": "Filas vacías sobre el tablero: {rows}.",
  "play.rotation.instantaneous": "Las piezas giran sobre su centro.",
  "play.rotation.classic": "Giro clásico, sin rebotes.",
  "play.rotation.srs": "Giro SRS, con rebotes.",
  "play.rotation.srs-no-kicks": "Giro SRS, sin rebotes.",
  "play.rotation.drop": "Las piezas caen en línea recta.",
  "play.limited-agility": "Un movimiento o un giro por cada fila de caída.",
};
