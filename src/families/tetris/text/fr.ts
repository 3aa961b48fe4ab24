/** French, model-written. The spaces before : ; ! and ? are made unbreakable when it is printed. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const fr: Translation<typeof en> = {
  "partition.title": "Les seaux",
  "partition.task": "Répartissez ces bandes pour que chaque seau contienne exactement {capacity}.",
  "partition.lesson.introduction":
    "Répartissez les bandes de façon à remplir exactement chaque seau. Une bande est une pile de pièces, et le nombre écrit dessous est sa hauteur.",
  "partition.rules.stacking": "Chaque bande va dans un seau, sans être coupée.",
  "partition.rules.sums":
    "Chaque seau porte une lettre et contient le nombre en gras en haut de la règle.",
  "partition.rules.three-strips": "Chaque seau reçoit exactement trois bandes.",
  "partition.rules.any-strips": "Un seau peut recevoir autant de bandes qu'on veut.",
  "partition.rules.one-answer": "Il n'y a qu'une solution, à l'ordre des seaux et des bandes près.",
  "partition.rules.any-answers":
    "Attention : ici, un jeu peut avoir une solution, plusieurs ou aucune.",
  "partition.lesson.shading":
    "Grisez une case par pièce, notez la hauteur à côté et rayez la bande. Les bandes impaires sont plus foncées.",
  "partition.lesson.writing":
    "Sur un plateau gris, le puits étroit, sans lettre, reste vide. Écrivez les hauteurs de chaque seau sur sa ligne. Ce qui est trop haut pour la page se poursuit juste à droite.",
  "partition.lesson.example":
    "Ici, le 7 laisse une place de 4, que seul 2\u00a0+\u00a02 peut combler. Il reste 5\u00a0+\u00a03\u00a0+\u00a03.",
  "partition.lesson.game":
    "Chaque jeu cache une vraie partie, aux bandes plus longues. Voici le plateau de l'exemple, vide puis rempli. On ne peut effacer toutes ses lignes que si la répartition tombe juste.",
  "partition.ideas.heading": "Pour avancer",
  "partition.ideas.only-way":
    "Notez les paires qui complètent les bandes les plus hautes, puis les plus courtes. Celle qui n'en a qu'une doit la prendre.",
  "partition.ideas.parity":
    "Comptez les bandes impaires. Un total impair en prend une ou trois : s'il y en a autant que de seaux, c'est une par seau. Un total pair en prend zéro ou deux : s'il y en a le double, c'est deux par seau.",
  "partition.ideas.rivals":
    "Guettez les rivales. Si un 15 a besoin de 2\u00a0+\u00a09 ou de 4\u00a0+\u00a07, aucune autre bande ne peut prendre à la fois le dernier 2 et le dernier 4.",
  "partition.ideas.trial":
    "Sinon, essayez une paire au crayon. Si une bande se retrouve sans paire, c'était la mauvaise.",
  "partition.hint.first-forced": "Le {height} ne va qu'avec {others}.",
  "partition.hint.next-forced": "Il ne reste alors que {others} pour le {height}.",
  "partition.hint.parity":
    "Il y a {odd} bandes impaires à placer : chaque seau vide en reçoit {each}.",
  "partition.hint.rivals": "{heights} ne laisserait aucune paire au {height}.",
  "partition.hint.choice": "Des {ways} façons de compléter le {height}, la bonne est {others}.",
  "partition.hint.one-bucket": "Un des seaux reçoit {heights}.",

  "partition.background.heading": "Pourquoi les pièces qui tombent sont un casse-tête",
  "partition.background.introduction":
    "Dans ce genre de jeu, des pièces de quatre carrés tombent une à une, et une ligne disparaît dès qu'elle est pleine. Supposez que vous connaissiez toutes les pièces à l'avance. Sauriez-vous toujours dire si l'on peut vider le plateau ? En 2004, Ron Breukelaar, Erik Demaine, Susan Hohenberger, Hendrik Jan Hoogeboom, Walter Kosters et David Liben-Nowell ont montré que c'est aussi difficile que de répartir des nombres en groupes de même somme. Chaque jeu des seaux est une telle partie, construite d'après leur idée.",
  "partition.background.strip.heading": "Un nombre devient une bande",
  "partition.background.strip.text":
    "Il y a juste assez de pièces pour remplir le plateau : un seul trou, et la partie est perdue. Cela ne laisse aucune liberté. Un L ouvre un seau, puis chaque pièce ne tient qu'à un seul endroit, dans ce même seau, jusqu'à ce qu'une barre le referme. Les pièces 2 à 4 du dessin peuvent se répéter, et chaque tour allonge la bande d'une unité. Votre seul choix est celui du seau qui recevra le prochain L.",
  "partition.background.strip.caption":
    "Une bande de hauteur 2, pièce par pièce. Pour entrer dans une encoche, un carré se pose, puis glisse.",
  "partition.background.lock.heading": "Un verrou empêche les lignes de disparaître",
  "partition.background.lock.text":
    "Le puits de droite est fermé par un verrou où seul un T peut entrer. Le T arrive après toutes les bandes et un dernier L par seau : d'ici là, aucune ligne ne peut disparaître pour faire de la place. Si chaque seau est exactement plein, le T ouvre le verrou, puis des barres tombent dans le puits et effacent chacune quatre lignes. Sinon, une pièce dépasse, et le plateau ne pourra jamais être vidé.",
  "partition.background.lock.caption":
    "Une partie entière à deux seaux, chacun rempli par des bandes de hauteur 2, 2 et 3.",
  "partition.background.lock.stage.start": "Le départ",
  "partition.background.lock.stage.full": "Seaux pleins",
  "partition.background.lock.stage.open": "Le T entre",
  "partition.background.lock.stage.shaft": "Dans le puits",
  "partition.background.hardness.heading": "Facile à vérifier, difficile à trouver",
  "partition.background.hardness.text":
    "Qui sait jouer parfaitement à ce jeu sait donc aussi répartir des nombres, un problème appelé 3-PARTITION. Il est NP-complet : une réponse se vérifie vite, mais aucune méthode connue ne garantit d'en trouver une rapidement quand les nombres se multiplient. Une méthode rapide en fournirait une pour des milliers d'autres problèmes, des emplois du temps aux tournées de livraison. En existe-t-il une ? C'est la question ouverte dite P contre NP.",

  "clear.title": "Table rase",
  "clear.lesson.introduction":
    "Faites tomber les pièces numérotées dans le plateau de sorte que toutes les lignes se remplissent et disparaissent. Écrivez le numéro de chaque pièce dans les quatre cases où elle s'arrête.",
  "clear.rules.order":
    "Les pièces tombent dans l'ordre, à partir de la 1. Les cases grises sont déjà remplies.",
  "clear.rules.dropping":
    "Vous pouvez faire pivoter une pièce, mais pas la retourner. Elle tombe ensuite tout droit jusqu'à ce qu'elle se pose.",
  "clear.rules.vanishing":
    "Une ligne disparaît dès qu'elle est pleine, cases grises comprises. Les lignes du dessus descendent d'un bloc, en gardant leurs trous.",
  "clear.rules.height": "Aucune pièce ne doit dépasser des lignes qui restent.",
  "clear.rules.one-answer": "Il n'y a qu'une solution.",
  "clear.rules.any-answers":
    "Attention : ici, un jeu peut avoir une solution, plusieurs ou aucune.",
  "clear.lesson.vanishing.heading": "Quand une ligne disparaît",
  "clear.lesson.vanishing.text":
    "Sur le papier, rien ne bouge : barrez une ligne pleine et faites comme si elle n'existait plus. Les pièces suivantes la traversent jusqu'aux trous qu'elle couvrait, et peuvent même se poser à cheval sur elle.",
  "clear.lesson.vanishing.caption":
    "L'exemple, coup par coup. Dans sa solution, la ligne c est de retour et coupe la pièce 2.",
  "clear.lesson.vanishing.stage.first": "La pièce 1 remplit la ligne c.",
  "clear.lesson.vanishing.stage.second": "Sans c, la pièce 2 remplit d.",
  "clear.lesson.vanishing.stage.third": "La pièce 3 remplit le reste.",
  "clear.ideas.fours":
    "Comptez par quatre : chaque côté d'une colonne toute pleine reçoit des pièces entières.",
  "clear.ideas.narrow-gap":
    "Cherchez quelle pièce peut combler le trou le plus étroit, et gardez-le-lui.",
  "clear.ideas.spares":
    "Un coup qui s'emboîte bien peut être faux, et un coup qui couvre un trou, juste. Les petits plateaux servent de brouillon.",
  "clear.hint.first-column": "La pièce 1 se pose dans la colonne {column} en partant de la gauche.",
  "clear.hint.first-columns":
    "La pièce 1 se pose dans les colonnes {from} à {to} en partant de la gauche.",
  "clear.hint.first-row": "La ligne {row} en partant du bas disparaît la première.",
  "clear.hint.last-column": "La dernière pièce se pose dans la colonne {column}.",
  "clear.hint.last-columns": "La dernière pièce se pose dans les colonnes {from} à {to}.",
  "clear.hint.lure": "La pièce {piece} a une place tentante, mais fausse.",
  "clear.hint.split": "Une ligne disparue coupe la pièce {piece}.",

  "play.title": "Chute de pièces",
  "play.lesson":
    "Les pièces tombent dans l'ordre indiqué, et chacune porte le nom de la lettre à laquelle elle ressemble : I, O, T, L, J, S ou Z. On peut les déplacer et les faire pivoter en route, et une ligne pleine disparaît. Sous chaque plateau figure l'objectif, qu'on peut parfois atteindre de bien des façons, parfois d'aucune. La solution numérote les pièces et remet à leur place les lignes disparues.",
  "play.goal.rows": "Lignes à effacer : {score}.",
  "play.goal.tetrises": "Séries de quatre lignes à effacer d'un coup : {score}.",
  "play.goal.pieces": "Pièces à placer : {score}.",
  "play.goal.height": "Plus haute ligne permise : {score}.",
  "play.headroom": "Lignes vides au-dessus du plateau : {rows}.",
  "play.rotation.instantaneous": "Les pièces pivotent autour de leur centre.",
  "play.rotation.classic": "Rotation classique, sans décalage.",
  "play.rotation.srs": "Rotation SRS, avec décalage.",
  "play.rotation.srs-no-kicks": "Rotation SRS, sans décalage.",
  "play.rotation.drop": "Les pièces tombent tout droit.",
  "play.limited-agility": "Un déplacement ou une rotation par ligne de chute.",
};
