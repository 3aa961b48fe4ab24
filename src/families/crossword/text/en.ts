export const en = {
  "kriss-kross.title": "Kriss-Kross",
  /** Above the words of one length. */
  "kriss-kross.list-heading": "{length} letters",
  "kriss-kross.digits-heading": "{length} digits",
  "kriss-kross.rules.numbers": "Where the list holds numbers, write one digit to a square.",
  "kriss-kross.rules":
    "Write every word of the list into the grid, one letter to a white square. Words read across from left to right, or down. Each is used once, and where two cross they share a letter. There is exactly one way to do it.",
  "kriss-kross.rules.phrases": "Spaces and hyphens do not take a square.",
  /** Follows the rules where some grid has letters printed in it. */
  "kriss-kross.rules.starters":
    "A letter that is already printed is a good place to start: few words have it in that position.",
  "kriss-kross.tip.lengths": "Look for a length that has only one word, or very few.",
  "kriss-kross.tip.tick-off":
    "Each word that you write gives letters to the words that cross it. Check it off the list.",
  "kriss-kross.tip.crossings":
    "If several words fit, look at the crossings: a word is wrong if nothing on the list could cross it.",
  /** The example's answer: its rows with spaces between them, and `#` where there is no square. */
  "kriss-kross.example.grid": "PLANET## #E###R## #A###E## #FIG#ELM",
  "kriss-kross.example.walk-through":
    "In the example only PLANET has six letters. The four-letter word through its L must be LEAF, which leaves TREE. The F of LEAF begins FIG, and the last E of TREE begins ELM.",
  "kriss-kross.hint.across": "{word} goes across from row {row}, column {column}.",
  "kriss-kross.hint.down": "{word} goes down from row {row}, column {column}.",

  "crossword.title": "Crosswords",
  "crossword.list-heading.across": "Across",
  "crossword.list-heading.down": "Down",
  "crossword.rules":
    "Answer each clue, and write the answer into the grid from the square with the clue's number, one letter to a white square. Across answers run from left to right, and Down answers from top to bottom.",
  "crossword.rules.folded": "Spaces, hyphens and accents are left out.",
  "crossword.rules.accented": "Spaces and hyphens are left out, but letters keep their accents.",
  "crossword.rules.right-to-left":
    "In Hebrew and Arabic grids, entries run across from right to left, and columns are counted from the right.",
  /** Follows the rules where some clue gives its lengths. */
  "crossword.rules.lengths":
    "Numbers in parentheses give the length of an answer, or of each of its words.",
  "crossword.rules.wordplay": "A question mark warns of a play on words.",
  "crossword.rules.pictures": "Where a clue is a picture, the answer is what it shows.",
  "crossword.rules.bars": "A heavy bar ends an answer, as a black square does.",
  "crossword.rules.rebus": "In some puzzles, a few squares take several letters or a sign.",
  "crossword.tip":
    "Start with the clues that you are sure of: their letters help with the answers that cross them.",
  /** Written like the kriss-kross's. Its entries must be the six that have clues below. */
  "crossword.example.grid": "BREAD E#A#R ANGLE C#L#S HEELS",
  "crossword.example.clue.1-across": "Baker's loaf",
  "crossword.example.clue.4-across": "Where two lines meet",
  "crossword.example.clue.5-across": "Backs of the feet",
  "crossword.example.clue.1-down": "Sandy shore",
  "crossword.example.clue.2-down": "Large bird of prey",
  "crossword.example.clue.3-down": "Put clothes on",
  "crossword.example.walk-through":
    "In the example, 1 Across is BREAD. Its B, E and D begin the three Down answers: BEACH, EAGLE and DRESS. Those in turn give three letters each of 4 Across, ANGLE, and 5 Across, HEELS.",
  /** `{number}` is the clue's. */
  "crossword.hint.across": "{number} Across is {word}.",
  "crossword.hint.down": "{number} Down is {word}.",

  "arrowword.title": "Arrowwords",
  "arrowword.rules":
    "The clues stand in the shaded squares. Write each answer from the square with its arrow, in the direction of the arrow's head, one letter to a white square. Where a square holds two clues, the upper one goes with the upper arrow.",
  /** Written like the kriss-kross's, with `#` for a clue cell. Only its letters may change. */
  "arrowword.example.grid": "#H#P #ACE ALOE #OWL",
  "arrowword.example.clue.column-2": "Angel's ring",
  "arrowword.example.clue.column-3": "Dairy animal",
  "arrowword.example.clue.column-4": "Orange skin",
  "arrowword.example.clue.row-2": "Top card",
  "arrowword.example.clue.row-3": "Gel plant",
  "arrowword.example.clue.row-4": "Night bird",
  "arrowword.example.walk-through":
    "In the example, the first arrow bends, so HALO goes down the second column. Its A begins ACE, whose straight arrow comes from the upper of two clues. The lower clue's arrow leads down and then across, to ALOE.",

  "secret.heading": "Solution word",
  "secret.rules":
    "Copy the letters from the ringed squares into the boxes with the same numbers, and they spell the solution word.",
};
