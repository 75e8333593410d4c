// A user's program, which plays every game and mode. Each runtime must give the same text.
import { battle, park, radixSort, temple } from "@threefold/threefold";

function digest(text: string): number {
  return [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 0);
}

function right<Value>(parsed: { _tag: "Left" } | { _tag: "Right"; right: Value }): Value {
  if (parsed._tag === "Left") throw new Error("refused");
  return parsed.right;
}

const fought = [battle.start(), battle.startDeal(3)].map((start) => {
  const end = battle.solve(start).reduce(battle.reduce, start);
  const view: battle.View = battle.view(right(battle.load(battle.save(end))));
  return JSON.stringify(view) + battle.text(end) + battle.save(end);
});

const explored = [temple.start(7), temple.startOrdeal(7)].map((start) => {
  const script = temple.solve(start).map(temple.formatCommand);
  const end = script.map((line) => right(temple.parseCommand(line))).reduce(temple.reduce, start);
  const events: readonly temple.Event[] = end.events;
  return JSON.stringify(events) + temple.text(end) +
    temple.save(right(temple.load(temple.save(end))));
});

const lines = ["go to the shop", "buy two tags", "wait 60", "look", "hint", "goals", "map"];
const bytes = Uint8Array.of(...new TextEncoder().encode("[north]\n~~~\n[south]\n$@P\n"), 0xa0);
const parks = [
  park.start(1),
  park.startScenario(1, "frontier"),
  park.start(2, { map: right(park.parseMap(bytes)) }),
];
const kept = parks.map((start) => {
  let [state, told] = [start, ""];
  for (const line of lines) {
    state = park.reduce(state, right(park.parseCommand(line)));
    told += park.text(state) + JSON.stringify(park.view(state)) + park.legal(state).join();
  }
  return told + park.save(right(park.load(park.save(state))));
});

// @ts-expect-error: this would pass if the package had no types.
export const mistyped: temple.Command = { kind: "fly" };

export const outcome: string = [...fought, ...explored, ...kept].map(digest).join(" ") +
  ` ${radixSort(Uint32Array.of(3, 1, 2), "rising").join("")}`;
