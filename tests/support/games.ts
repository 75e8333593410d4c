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
    commands: [..."neswffprim", "n e", "undo", "help", "xyzzy \x07"],
  },
];
