export const en = {
  title: "Mazes",

  "lesson.aim": "Draw a line along the corridors from the circle to the star.",
  "lesson.rules.walls": "You may not cross a wall or leave the maze on the way.",
  "lesson.rules.one-route":
    "Exactly one route gets there without going back on itself. Every other turn leads to a dead end.",
  "lesson.rules.polar": "In a round maze, the star is at the center.",
  "lesson.rules.weave":
    "Where two corridors cross, one runs under the other like a road under a bridge. Go straight ahead, over or under: you cannot turn there.",
  "lesson.rules.picture": "Where a maze hides a picture, shade in the whole route to see it.",
  "lesson.advice":
    "A corridor that heads straight for the star may well be a trap. If you are stuck, work back from the star, and mark each dead end that you find.",

  "hint.no-forks": "There are no forks: follow the corridor.",
  // {first}, {second} and {third} are each one of the directions below.
  "hint.one-fork": "At the first fork, go {first} on the page.",
  "hint.two-forks": "At the first forks, go {first}, then {second} on the page.",
  "hint.three-forks": "At the first forks, go {first}, then {second}, then {third} on the page.",
  // {place} is one of the places below: the ninth of the maze that holds the middle of the route.
  "hint.halfway": "Halfway, the route is at the {place}.",

  "hint.direction.up": "up",
  "hint.direction.up-right": "up and right",
  "hint.direction.right": "right",
  "hint.direction.down-right": "down and right",
  "hint.direction.down": "down",
  "hint.direction.down-left": "down and left",
  "hint.direction.left": "left",
  "hint.direction.up-left": "up and left",

  "hint.place.top-left": "top left",
  "hint.place.top-centre": "top center",
  "hint.place.top-right": "top right",
  "hint.place.middle-left": "middle left",
  "hint.place.centre": "center",
  "hint.place.middle-right": "middle right",
  "hint.place.bottom-left": "bottom left",
  "hint.place.bottom-centre": "bottom center",
  "hint.place.bottom-right": "bottom right",
};
