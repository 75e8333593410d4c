// A plan is the few choices that the tactics leave open. Nothing in it belongs to any one scenario.
import { frozen } from "../../../engine/collections.ts";

export type Plan = Readonly<typeof USUAL_PLAN>;

export const USUAL_PLAN = frozen({
  /** How many animals to keep beyond what the goals ask, when selling and feeding. */
  spare: 6,
  /** The feed to carry, as a share of all that the plant-eaters will burn. */
  fodder: 0,
  /** The same, for the animals that eat no plants. */
  ration: 0,
  /** The corpses to gather before a hunter hatches in its pen. */
  larder: 0,
  /** It feeds an animal with this many turns in hand. */
  margin: 8,
  /** The animals to start a colony with, as a share of those that its goal asks for. */
  founders: 1,
  /** The eggs to put in one nest. */
  clutch: 5,
  /** The herd that must be there before a hunter hatches, as a share of the usual. */
  herd: 1,
  /** The animals to rear for sale at once, as a share of the usual. */
  brood: 1,
  /** Which fence to build, counted from 1 with the likeliest first, or 0 for none. */
  fence: 0,
  /** Whether to buy a colony's eggs, or to wait for its kind to lay them. */
  buysEggs: true,
  /** Whether to buy eggs for the herd that the hunters will eat. */
  growsHerd: false,
  /** Whether to sell whatever preys on the animals that are wanted. */
  hunts: true,
  /** Whether to sell the animals beyond `spare` even with no need of the money. */
  thins: false,
  /** Whether to take down the fences that the map came with. */
  opens: false,
  /** Whether to rear even what bites, for sale. */
  isBold: false,
  /** Whether to hold back a sale until a higher price that has been announced. */
  isPatient: false,
  buysBoat: false,
  /** Whether to fence each small hunter in on its own, where it is fed by hand and harms no one. */
  cages: false,
  aimsForGold: false,
  /** The species to hatch on the other map from the herd. */
  apart: [] as readonly string[],
});
