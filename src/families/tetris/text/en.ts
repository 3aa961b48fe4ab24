/** Every word that the falling-block puzzles print. The game's trademarked name is never one. */

export const en = {
  "partition.title": "Buckets",
  "partition.task": "Divide up these strips so that each bucket holds exactly {capacity}.",
  "partition.lesson.introduction":
    "Divide up the strips so that every bucket is exactly full. The buckets are the lettered shafts in the gray board. The strips beside it are made of falling blocks, and the number under each is its height. All that you need to do is add.",
  "partition.rules.stacking":
    "Put every strip into a bucket. Strips are stacked in any order, and never split.",
  "partition.rules.sums":
    "The heights in each bucket must add up to the bold number at the top of the ruler. The thin shaft with no letter stays empty.",
  "partition.rules.three-strips": "Every bucket takes exactly three strips.",
  "partition.rules.any-strips": "A bucket may take any number of strips.",
  "partition.rules.one-answer":
    "There is one answer. It does not matter which bucket gets which set of strips, or which of two equal strips you take.",
  "partition.rules.any-answers":
    "Take care: a puzzle here may have one answer, several, or none at all.",
  "partition.lesson.writing":
    "Write each bucket's heights on its line, and cross off the strips as you go. Where a board or a strip is too tall for the page, it goes on in the next panel to the right.",
  "partition.lesson.example":
    "In the example, each bucket holds 11. Start with the tallest strip, 7. It leaves room for 4, and only 2 and 2 make that. The other three fill the second bucket: 3 + 5 + 3 = 11. In larger puzzles, beware of strips that fill one bucket perfectly but leave the rest with no way to fit.",
  // {height} is one strip's. {others} and {heights} are sums, such as "4 + 2".
  "partition.hint.first-forced": "The {height} fits only with {others}.",
  "partition.hint.next-forced": "That leaves only {others} for the {height}.",
  "partition.hint.choice":
    "Of the {ways} ways to complete the {height}, the right one is {others}.",
  "partition.hint.one-bucket": "One bucket takes {heights}.",

  "partition.background.heading": "Why falling blocks are hard",
  "partition.background.introduction":
    "In a game of falling blocks, pieces of four squares drop one at a time, and a row vanishes once it is full. Suppose that you knew every piece in advance. Could you always tell whether the board can be emptied? In 2004 Ron Breukelaar, Erik Demaine, Susan Hohenberger, Hendrik Jan Hoogeboom, Walter Kosters and David Liben-Nowell showed that this is as hard as dividing numbers into sets with equal sums. Each Buckets puzzle is such a game, built on their idea.",
  "partition.background.strip.heading": "A number becomes a strip",
  "partition.background.strip.text":
    "The pieces are just enough to fill the board, so a single gap loses the game. That leaves no freedom. An L opens a bucket, and from then on each piece fits in only one place, in that same bucket, until a long piece closes it. Pieces 2 to 4 in the picture may repeat, and each round makes the strip one taller. All that you ever choose is the bucket for the next L.",
  "partition.background.strip.caption":
    "A strip of height 2, piece by piece. To enter a notch, a square lands and then slides.",
  "partition.background.lock.heading": "A lock keeps the rows from vanishing",
  "partition.background.lock.text":
    "The shaft on the right is sealed by a lock, and only a T fits it. The T comes after all the strips and one more L for each bucket, so until then no row can vanish and make room. If every bucket is exactly full, the T opens the lock, and long pieces drop down the shaft and clear four rows each. If not, some piece sticks out, and the board can never be emptied.",
  "partition.background.lock.caption":
    "A whole game with two buckets, each filled by strips of heights 2, 2 and 3.",
  "partition.background.lock.stage.start": "The start",
  "partition.background.lock.stage.full": "Buckets full",
  "partition.background.lock.stage.open": "The T fits",
  "partition.background.lock.stage.shaft": "Down the shaft",
  "partition.background.hardness.heading": "Easy to check, hard to find",
  "partition.background.hardness.text":
    "So whoever can play this game perfectly can also divide up numbers, a task known as 3-PARTITION. It is NP-complete: an answer is quick to check, yet no known method is sure to find one quickly as the numbers grow many. A quick method for it would give one for thousands of other problems, from schedules to delivery routes. Whether there is one is the open question called P versus NP.",

  "clear.title": "Clean Sweep",
  "clear.lesson.introduction":
    "Drop the numbered blocks into the board so that every row fills up and vanishes. Write each block's number in the four squares that it ends up in.",
  "clear.rules.order":
    "The blocks fall in order, starting with 1. The gray squares are already filled.",
  "clear.rules.dropping":
    "You may turn a block, but not flip it over. Then it drops straight down until it rests on something.",
  "clear.rules.vanishing":
    "A row vanishes as soon as it is full, gray squares and all. The rows above move down together, keeping their gaps.",
  "clear.rules.height": "No block may stick out above the rows that are left.",
  "clear.rules.one-answer": "There is exactly one way to do it.",
  "clear.rules.any-answers":
    "Take care: a puzzle here may have one answer, several, or none at all.",
  "clear.lesson.vanishing.heading": "When a row vanishes",
  "clear.lesson.vanishing.text":
    "On paper nothing moves, so strike a row out when it is full, and from then on look straight through it. Later blocks fall past it, and can reach gaps that it covered. A block may even land partly above the struck row and partly below: it looks split on paper, but it was whole when it fell.",
  "clear.lesson.vanishing.caption":
    "The example, as it is played. In its answer row c is back, and splits block 2.",
  "clear.lesson.vanishing.stage.first": "Block 1 fills row c.",
  "clear.lesson.vanishing.stage.second": "With c gone, block 2 fills d.",
  "clear.lesson.vanishing.stage.third": "Block 3 fills the rest.",
  "clear.hint.first-column": "Block 1 lands in column {column}, counted from the left.",
  "clear.hint.first-columns": "Block 1 lands in columns {from} to {to}, counted from the left.",
  "clear.hint.first-row": "Row {row} from the bottom vanishes first.",
  // {piece} is the block's number.
  "clear.hint.split": "A vanished row splits block {piece}.",

  "play.title": "Falling Blocks",
  "play.lesson":
    "Blocks fall in the order listed, each named after the letter that it looks like: I, O, T, L, J, S or Z. They may be shifted and turned on the way, and a full row vanishes. Under each board stands the goal, which a puzzle may allow in many ways or in none. An answer numbers the blocks, and shows the vanished rows back in their places.",
  "play.goal.rows": "Rows to clear: {score}.",
  "play.goal.tetrises": "Times to clear four rows at once: {score}.",
  "play.goal.pieces": "Blocks to place: {score}.",
  "play.goal.height": "Highest row to use: {score}.",
  "play.headroom": "Empty rows above the board: {rows}.",
  "play.rotation.instantaneous": "Blocks turn about their centers.",
  "play.rotation.classic": "Classic turns, with no kicks.",
  "play.rotation.srs": "SRS turns, with kicks.",
  "play.rotation.srs-no-kicks": "SRS turns, with no kicks.",
  "play.rotation.drop": "Blocks drop straight down.",
  "play.limited-agility": "One shift or turn for each row fallen.",
};
