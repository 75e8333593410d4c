/// <reference lib="dom" />
// The page's one script. Its workers run it too, so the core is bundled only once.
import { gamesOf } from "../../page/games.ts";
import { BROWSER_TEST } from "../../page/html.ts";
import { work } from "../../page/update.ts";
import { drive } from "./driver.ts";
import { GAMES } from "./games.ts";
import { serveJobs } from "./lanes.ts";

const games = gamesOf(GAMES);
if (typeof document === "undefined") serveJobs((job, report) => work(games, job, report));
else if (CSS.supports(BROWSER_TEST)) drive(games);
