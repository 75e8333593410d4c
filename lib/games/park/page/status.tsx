// Money, health, time and goals.
import check from "@iconify-icons/lucide/circle-check";
import circle from "@iconify-icons/lucide/circle";
import flag from "@iconify-icons/lucide/flag";
import heart from "@iconify-icons/lucide/heart";
import type { JSX } from "preact";
import { classes } from "../../../widgets/button.tsx";
import { Icon } from "../../../widgets/icon.tsx";
import { dollars, withCommas } from "../../../text/text.ts";
import { medalOnCourse } from "../rules/scenario/judge.ts";
import type { Species } from "../rules/species.ts";
import { census } from "../rules/world/census.ts";
import type { State } from "../state.ts";
import type { GoalView } from "../views/goals.ts";
import { CLASSIC_AIM, goalsOf, nextGoal, progress, tally, warningLines } from "../views/goals.ts";
import type { ParkProps } from "./props.ts";
import { lookOf } from "./sprites.ts";

export function SpeciesIcon({ species }: { readonly species: Species }): JSX.Element {
  const { icon, colour } = lookOf(species);
  return (
    <span class="species" style={{ "--colour": colour }}>
      <Icon of={icon} />
    </span>
  );
}

/** The figures, the next goal and the next change. It opens the rest of the goals. */
export function Status({ state, choose }: ParkProps): JSX.Element {
  const { player, rules, turn, scenario } = state;
  const [counts, goals, next] = [census(state), goalsOf(state), nextGoal(state)];
  const [warning] = warningLines(state);
  const countOf = ({ name }: Species): string => {
    const view = goals.find(({ goal }) => goal.count === name && (goal.atLeast ?? 0) > 1);
    return view && view.goal !== next?.goal ? tally(view) : withCommas(counts[name]);
  };
  const open = (): void => choose({ dialog: { kind: "page", name: "chart" } });
  const look = "park-status cluster";
  return (
    <button type="button" class={look} aria-description="Opens the goals" onClick={open}>
      <span>
        <small>Money</small> <b class="figure">{dollars(player.money)}</b>
      </span>
      <span>
        <small>Turn</small>{" "}
        <span>
          <b class="figure">{withCommas(turn)}</b>
          {scenario?.deadline && <small>/{withCommas(scenario.deadline)}</small>}
        </span>
      </span>
      {player.health < rules.player.health && (
        <span class="tone-danger">
          <Icon of={heart} />{" "}
          <b class="figure">
            <span class="visually-hidden">Health</span>
            {player.health}
          </b>
        </span>
      )}
      <span class="herds">
        {rules.species.filter(({ name }) => counts[name] > 0).map((species) => (
          <span key={species.name}>
            <SpeciesIcon species={species} />
            <b>
              <span class="visually-hidden">{species.name}</span>
              {countOf(species)}
            </b>
          </span>
        ))}
      </span>
      {next && (
        <small class="next-goal">
          <Icon of={flag} /> {next.text}: <b>{progress(next)}</b>
        </small>
      )}
      {warning && <small class="next-goal tone-warning">{warning}</small>}
    </button>
  );
}

function Goal({ view }: { readonly view: GoalView }): JSX.Element {
  const { text, met } = view;
  return (
    <p class={classes("goal", met && "tone-success")}>
      <Icon of={met ? check : circle} />
      <span>{text}{met && <span class="visually-hidden">(met)</span>}</span>
      <b>{progress(view)}</b>
    </p>
  );
}

export function Goals({ state }: { readonly state: State }): JSX.Element {
  const [goals, medal] = [goalsOf(state), medalOnCourse(state)];
  return (
    <div class="goals">
      {goals.length === 0 && <p>{state.scenario?.problem ?? CLASSIC_AIM}</p>}
      {goals.map((view) => <Goal key={view.text} view={view} />)}
      {medal && <p class="muted on-course">A win as things stand would be {medal}.</p>}
      {warningLines(state).map((text) => <p key={text} class="tone-warning">{text}</p>)}
    </div>
  );
}
