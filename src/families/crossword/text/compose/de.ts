import type { en } from "./en.ts";

export const de: typeof en = {
  "help.keys":
    "Enter oder j: annehmen   n: ablehnen   m: verschieben   u: zurück   d: fertig   q: abbrechen",
  "help.suggest":
    'Für ein eigenes Wort: eintippen, auch als "Wort - Frage". Ein + davor macht einen Befehl zum Wort.',
  yes: "j",
  "no-undo": "Es gibt nichts zurückzunehmen.",
  "ask-quit": "Dieses Gitter mit {count} Wörtern verwerfen? (j/n)",
  kept: "Das Gitter bleibt erhalten.",
  "too-few": "Ein Kreuzworträtsel braucht mindestens {count} Wörter.",
  "no-offer": "Es gibt keinen Vorschlag. Eigenes Wort eintippen, oder d zum Beenden.",
  "only-here": "{word} passt nur hier.",
  "ask-clue": "Frage zu {word}:",
  "needs-clue": "{word} braucht erst eine Frage.",
  "not-a-word": "{typed} ist kein Wort. Mit ? gibt es Hilfe.",
  "in-grid": "{word} steht schon im Gitter.",
  "no-place":
    "{word} findet in diesem Gitter von höchstens {size} keinen Platz. Später versuchen, oder mit u zurück.",
  placed: "{count} im Gitter.",
  "next.across": "Vorschlag: {word} waagerecht",
  "next.down": "Vorschlag: {word} senkrecht",
  "used-up": "Die Liste ist aufgebraucht. Ein Wort eintippen, oder d zum Beenden.",
  "none-fit": "Kein weiteres passendes Wort gefunden. Eines eintippen, oder d zum Beenden.",
  "not-placed": "Nicht im Gitter: {words}.",
  more: "{words} und {count} weitere",
  saved: '"{word}" ist in {file} gespeichert.',
  "saved.beside": '"{word}" ist in {file} gespeichert, da sich {list} nicht ergänzen lässt.',
  "saved.unclued": '"{word}" ist in {file} gespeichert, ohne Frage, da diese Liste keine hat.',
  "not-saved":
    '"{word}" ließ sich weder in {list} noch in {file} speichern. Es steht nur in diesem Gitter.',
  "nothing-written": "Es wurde kein Rätsel gespeichert.",
  written: "Geprüft und gespeichert. Zum Drucken: {command}",
};
