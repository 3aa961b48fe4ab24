/** Spanish, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const es: Translation<typeof en> = {
  "partition.title": "Cubetas",
  "partition.task": "Reparte estas tiras de modo que cada cubeta contenga exactamente {capacity}.",
  "partition.lesson.introduction":
    "Reparte las tiras de modo que todas las cubetas queden justo llenas. Las cubetas son los pozos con letra del tablero gris. Las tiras de al lado están hechas de piezas que caen, y el número que hay bajo cada una es su altura. Solo tienes que sumar.",
  "partition.rules.stacking":
    "Mete cada tira en una cubeta. Las tiras se apilan en cualquier orden y nunca se parten.",
  "partition.rules.sums":
    "Las alturas de cada cubeta deben sumar el número en negrita de lo alto de la regla. El pozo estrecho, sin letra, queda vacío.",
  "partition.rules.three-strips": "En cada cubeta van exactamente tres tiras.",
  "partition.rules.any-strips": "En una cubeta puede ir cualquier número de tiras.",
  "partition.rules.one-answer":
    "Solo hay una solución. Da igual qué cubeta recibe cada grupo de tiras, o cuál de dos tiras iguales eliges.",
  "partition.rules.any-answers":
    "Cuidado: aquí un pasatiempo puede tener una solución, varias o ninguna.",
  "partition.lesson.writing":
    "Escribe las alturas de cada cubeta en su línea y ve tachando las tiras. Si un tablero o una tira no cabe a lo alto en la página, continúa justo a la derecha.",
  "partition.lesson.example":
    "En el ejemplo, en cada cubeta caben 11. Empieza por la tira más alta, la de 7. Deja sitio para 4, y eso solo se consigue con 2 y 2. Las otras tres llenan la segunda cubeta: 3 + 5 + 3 = 11. En los pasatiempos mayores, desconfía de las tiras que llenan una cubeta a la perfección pero impiden encajar las demás.",
  "partition.hint.first-forced": "El {height} solo encaja con {others}.",
  "partition.hint.next-forced": "Entonces solo queda {others} para el {height}.",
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
    "En el papel nada se mueve, así que tacha cada fila cuando se llene y haz como si ya no estuviera. Las piezas siguientes la atraviesan y pueden llegar a los huecos que tapaba. Una pieza puede incluso quedar en parte por encima y en parte por debajo de la fila tachada: en el papel parece partida, pero cayó entera.",
  "clear.lesson.vanishing.caption":
    "El ejemplo, jugada a jugada. En su solución vuelve a verse la fila c, que parte la pieza 2.",
  "clear.lesson.vanishing.stage.first": "La pieza 1 llena la fila c.",
  "clear.lesson.vanishing.stage.second": "Sin c, la pieza 2 llena d.",
  "clear.lesson.vanishing.stage.third": "La pieza 3 llena el resto.",
  "clear.hint.first-column": "La pieza 1 cae en la columna {column}, contando desde la izquierda.",
  "clear.hint.first-columns":
    "La pieza 1 cae en las columnas {from} a {to}, contando desde la izquierda.",
  "clear.hint.first-row": "La primera en desaparecer es la fila {row}, contando desde abajo.",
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
