/** Every word that the falling-block puzzles print. The game's trademarked name is never one. */

export const en = {
  "partition.title": "Buckets",
  "partition.task": "Divide up these strips so that each bucket holds exactly {capacity}.",
  "partition.lesson.introduction":
    "Divide up the strips so that every bucket is exactly full. A strip is a stack of falling blocks, and the number under it is its height.",
  "partition.rules.stacking": "Every strip goes into a bucket, whole.",
  "partition.rules.sums": "Each lettered bucket holds the bold number at the top of the ruler.",
  "partition.rules.three-strips": "Every bucket takes exactly three strips.",
  "partition.rules.any-strips": "A bucket may take any number of strips.",
  "partition.rules.one-answer": "There is one answer, apart from the order of buckets and strips.",
  "partition.rules.any-answers":
    "Take care: a puzzle here may have one answer, several, or none at all.",
  "partition.lesson.shading":
    "Shade one box for each block of a strip, write its height alongside, and cross the strip off. Odd strips are darker.",
  "partition.lesson.writing":
    "On a gray board, the thin shaft with no letter stays empty. Write each bucket's heights on its line. What is too tall for the page goes on in the next panel to the right.",
  "partition.lesson.example":
    "Here the 7 leaves room for 4, which only 2\u00a0+\u00a02 can fill. The rest make 5\u00a0+\u00a03\u00a0+\u00a03.",
  "partition.lesson.game":
    "Behind each puzzle is a real game of falling blocks, with longer strips. This is the example's board, empty and filled. Its rows can all be cleared only if the strips are divided up exactly.",
  "partition.ideas.heading": "How to find the next bucket",
  "partition.ideas.only-way":
    "List the pairs that complete the tallest strips, and the shortest. A strip with only one pair must take it.",
  "partition.ideas.parity":
    "Count the odd strips. An odd total needs one or three, so with as many odd strips as buckets, each gets one. An even total needs none or two, so with twice as many, each gets two.",
  "partition.ideas.rivals":
    "Watch for rivals. If a 15 needs 2\u00a0+\u00a09 or 4\u00a0+\u00a07, no other strip may take both the last 2 and the last 4.",
  "partition.ideas.trial":
    "Still stuck? Pencil in one pair and go on. If some strip is left with none, that pair was wrong.",
  // {height} is one strip's. {others} and {heights} are sums, such as "4 + 2".
  "partition.hint.first-forced": "The {height} fits only with {others}.",
  "partition.hint.next-forced": "That leaves only {others} for the {height}.",
  "partition.hint.parity": "With {odd} odd strips to place, each empty bucket gets {each}.",
  "partition.hint.rivals": "{heights} would leave no pair for the {height}.",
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
    "On paper nothing moves, so strike out a full row and look straight through it. Later blocks fall past it into the gaps that it covered, and may even land partly above it and partly below.",
  "clear.lesson.vanishing.caption":
    "The example, as it is played. In its answer row c is back, and splits block 2.",
  "clear.lesson.vanishing.stage.first": "Block 1 fills row c.",
  "clear.lesson.vanishing.stage.second": "With c gone, block 2 fills d.",
  "clear.lesson.vanishing.stage.third": "Block 3 fills the rest.",
  "clear.ideas.fours":
    "Count in fours: each side of a completely filled column must take whole blocks.",
  "clear.ideas.narrow-gap":
    "Ask which block can fill the narrowest gap, and keep it open for that one.",
  "clear.ideas.spares":
    "A snug drop can be wrong, and one that covers a gap can be right. Try things out on the small copies of a board.",
  "clear.hint.first-column": "Block 1 lands in column {column}, counted from the left.",
  "clear.hint.first-columns": "Block 1 lands in columns {from} to {to}, counted from the left.",
  "clear.hint.first-row": "Row {row} from the bottom vanishes first.",
  "clear.hint.last-column": "The last block lands in column {column}.",
  "clear.hint.last-columns": "The last block lands in columns {from} to {to}.",
  "clear.hint.lure": "Block {piece} has a snug place that is wrong.",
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
