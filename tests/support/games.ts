/** How to start each game, and commands of every sort for it: moves, questions and nonsense. */
export const GAMES = [
  {
    name: "battle play",
    start: "battle play",
    commands: ["shield", "armor", "a", "advise", "look", "undo", "help", "xyzzy"],
  },
  {
    name: "temple",
    start: "temple --seed 4294967295",
    commands: [..."neswffprim", "n e", "do not load s", "undo", "help", "xyzzy \x07"],
  },
  {
    name: "park",
    start: "park --seed 4294967295",
    commands: ["n", "sw", "wait 9", "go shop", "buy proto", "drop egg", "hint", "undo", "xyzzy"],
  },
];
