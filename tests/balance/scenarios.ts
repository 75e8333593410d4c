import { heading } from "../bench/measure.ts";
import { seedsOf } from "./report.ts";
import { reportTrial } from "./trial.ts";

heading("Scenarios", "Case", "Wanted, of 20", "Found");
reportTrial({ name: "drought", bot: () => () => "wait" }, seedsOf(20));
