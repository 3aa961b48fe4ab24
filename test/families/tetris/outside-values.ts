/** From the tests of knewjade/solution-finder 1.43: how many queues clear exactly these rows. */
export const OUTSIDE_VALUES = [
  ["#####....#/######...#/#######..#/######...#", "4 of 7", "srs", true, 514, 840],
  ["#####....#/######...#/#######..#/######...#", "4 of 7", "srs-no-kicks", true, 346, 840],
  ["#####...../######..../#######.../######....", "I, then 4 of 7", "srs", true, 711, 840],
  ["#........#/#........#/##......##/######..##", "7 of 7", "srs", false, 1439, 5040],
  ["#........./#...#...../#######.../######....", "7 of 7", "srs", false, 727, 5040],
  ["####....../####....../####....../####......", "7 of 7", "srs", false, 1902, 5040],
  ["....######/....######/...#######/..########/...#######", "5 of 7", "srs", false, 477, 2520],
].map(([field, pattern, rotation, hasHold, cleared, queues]) => ({
  problem: { board: field.split("/"), headroom: 8, rotation, hasHold },
  pattern,
  cleared,
  queues,
}));
