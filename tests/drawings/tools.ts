import { h } from "preact";
import { workbench } from "../../lib/games/battle/page/workbench/tool.tsx";
import { rangeOf, sliderStops, withSweep } from "../../lib/games/park/page/lab/stops.ts";
import { choicesOf } from "../../lib/games/park/page/lab/views/picker.tsx";
import { titleOf } from "../../lib/games/park/page/lab/wording.ts";
import { lab } from "../../lib/games/park/page/lab/tool.tsx";
import { action } from "../../lib/screen/game_screen.ts";
import { ActionButton } from "../../lib/widgets/actions.tsx";
import { Button } from "../../lib/widgets/button.tsx";
import { MedalBadge } from "../../lib/widgets/medal.tsx";
import { Meter } from "../../lib/widgets/meter.tsx";
import { ReviewBody } from "../../lib/widgets/review.tsx";
import { Sheet } from "../../lib/widgets/sheet.tsx";
import { park } from "../../mod.ts";
import { arriving, fileOf } from "../games/battle/support.ts";
import { render } from "../support/render.ts";
import { openTool } from "../support/tool.ts";
import { valueOf } from "../support/values.ts";
import { pick, type Scenes, whole } from "./outline.ts";

export function workbenchScenes(): Scenes {
  const typed = (text: string) => openTool(workbench).send({ kind: "typed", text });
  const ROUND = "Fire, 21, .312345\nLightning, 3, 1\nFire, 25, .25";
  const sort = (array: "a1" | "a2" | "a3", ...stills: number[]) => {
    const bench = typed(ROUND).send({ kind: "choose-sort", array });
    return [
      ...bench.model.frames.map((frame) => JSON.stringify(frame)),
      ...stills.map((at) =>
        pick(bench.send({ kind: "seek", at }).drawn(), ".sort-stage, .sort-phases")
      ),
    ].join("\n");
  };
  const long = typed(fileOf(arriving(`${"F900001 ".repeat(8)}${"I1 ".repeat(34)}`.trim()))).drawn();
  return {
    "a Round": whole(typed(ROUND).drawn()),
    "bucket sort": sort("a1", 4),
    "radix sort": sort("a2", 0, 9),
    "counting sort": sort("a3", 2, 7),
    "a long Round that is lost": `${
      pick(
        long,
        ".bench-verdict, .bench-sorts, .bench-gap, .bench-decisions li:is(:nth-child(2), :last-child)",
      )
    }`,
    "problems": `${
      pick(typed("Ice, 1, .5\nWind, 1, .2").drawn(), ".bench-box, .bench-verdict")
    }\nInert: ${typed("x").drawn().all("[inert]").length}`,
    "many problems, and an empty box": ["x\n".repeat(30), ""].map((text) =>
      typed(text).drawn().texts(".bench-verdict .figure, .bench-problems li:last-child")
    ).join("\n"),
    "the second Round": pick(
      typed("Round 1\nIce, 1, .5\nRound 2\nIce, 2, .6").tap("Next").drawn(),
      ".bench-verdict",
    ),
    "a file being read": pick(
      openTool(workbench, "", 0).send({ kind: "opened", name: "a.txt", source: "x".repeat(60_000) })
        .drawn(),
      ".bench-file, .bench-verdict",
    ),
  };
}

export function labScenes(): Scenes {
  const path =
    "seed=5&runs=2&turns=30&set=species.velociraptor.sight=9&add=velociraptor=40@2&add=rex=1@2&sweep=1_0_40_20&v=1";
  const tool = openTool(lab, path);
  const rules = ["lifespan=null", "habitat=land", "eats=eggs", "wins=false", "layChance=0.01@3"];
  const cards = `seed=1&runs=1&turns=9&${
    rules.map((rule) => `set=species.velociraptor.${rule}&`).join("")
  }v=1`;
  return {
    "a sweep": whole(tool.drawn()),
    "food, after a change": pick(tool.type("Value", "3").tap("Food").drawn(), ".lab-populations"),
    "part of the runs": [1, 4].map((runs) =>
      pick(
        openTool(lab, path, runs).drawn(),
        "section h3, progress, .lab-survival > .fine-print, .lab-runs small, .lab-export button:last-child",
      )
    ).join("\n"),
    "each kind of rule": pick(
      openTool(lab, cards, 0).drawn(),
      ".lab-change > :is(h3, label, input, div, p), [aria-label=Survival]",
    ),
    "the questions": ["Sight", "Giants", "Breeding", "Drought"].map((name) => {
      const asked = openTool(lab, "", 0).tap(name);
      return `${asked.drawn().texts("h2, [aria-pressed=true], code").join("\n")}\n${
        pick(asked.drawn(), ".slider, .mark")
      }`;
    }).join("\n"),
    "a sweep that is refused": pick(
      openTool(lab, path.replace("0_40_20", "0_0_20"), 0).drawn(),
      ".lab-survival > p, .lab-export",
    ),
    "each rule's slider and first sweep": choicesOf(tool.model).filter((change, at) =>
      at % 3 === 0 && rangeOf(change).kind === "number"
    ).map((change) => {
      const { park, setup } = tool.model;
      const { sweeps: [sweep] } = withSweep(park, {
        ...setup,
        runs: 1,
        changes: [change],
        sweeps: [],
      }, 0);
      return `${titleOf(change)}: ${Object.values(sliderStops(park, change))}; ${
        Object.values(sweep)
      }`;
    }).join("\n"),
    "a run as a game": [
      "add=rex=1@20&add=raptor=2@20&set=adultAge=9@25&set=species.velociraptor.eats=eggs@26",
      "add=rex=1@311",
      "add=rex=1@5",
    ].map((changes) => {
      const [{ save }] = (
        openTool(lab, `seed=1&runs=1&turns=400&${changes}&v=1`, 0).tap("Seed 1").effects
      ) as unknown as { save: string }[];
      return `Turn ${valueOf(park.load(save)).turn}: ${save.match(/"text": ?"[^"]*"/g)}`;
    }).join("\n"),
    "the list of rules": ["raptor sight", "zzz"].map((text) =>
      pick(tool.send({ kind: "search", text }).drawn(), ".sheet-body")
    ).join("\n"),
  };
}

export function widgetScenes(): Scenes {
  const draw = (Widget: unknown, ...variants: object[]) =>
    variants.map((props) => whole(render(h(Widget as never, props)))).join("\n");
  const buy = { ...action("buy", "B", "Buy", {}), price: "$5", detail: "2 held" };
  const review = { findings: ["Lead", "Next"], tables: [[["", "You"], ["Score", "3"]]] };
  return {
    "buttons": draw(Button, {
      label: "A",
      aside: "$1",
      detail: "b",
      shape: "row",
      pressed: true,
      autofocus: true,
      repeats: true,
    }, { label: "A", shape: "icon", shortcut: "a" }),
    "actions": draw(
      ActionButton,
      { action: buy },
      { action: action("x", "tab", "X", {}, false) },
      {},
    ),
    "medals": draw(MedalBadge, ...["bronze", "silver", "gold"].map((medal) => ({ medal }))),
    "meters": draw(Meter, { filled: 2, striped: [0.5, 1.5], mark: 0, tone: "bad" }, {
      filled: -1,
      children: "A",
    }),
    "a review": draw(ReviewBody, { review, children: "Figure" }),
    "sheets": draw(Sheet, { title: "A" }, {
      title: "A",
      art: "Art",
      footer: "Foot",
      class: "wide",
      children: "Body",
    }),
  };
}
