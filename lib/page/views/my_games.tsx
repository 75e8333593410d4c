// Every game that is kept, the last played first.
import type { JSX } from "preact";
import { forfeitByDeleting } from "../../launcher/attempts.ts";
import type { Entry } from "../../launcher/entries.ts";
import { type ListedGame, listGames, nameOf, stateOf, whichOf } from "../../launcher/menu.ts";
import type { Progress } from "../../launcher/progress.ts";
import { Button, DeleteButton } from "../../widgets/button.tsx";
import type { Send } from "../../widgets/effect.ts";
import { MedalBadge } from "../../widgets/medal.tsx";
import { drawingOf } from "../games.ts";
import { gameHash } from "../links.ts";
import type { Message, Model } from "../model.ts";
import { capitalised } from "../../text/text.ts";

const GAMES_A_PAGE = 30;

export type ProgressProps = Readonly<{ model: Model; progress: Progress; send: Send<Message> }>;

export function MyGames({ model, progress, send }: ProgressProps): JSX.Element {
  const games = listGames(model.games.entries, progress);
  const shown = games.slice(0, GAMES_A_PAGE * model.listPages);
  const askToDelete = (game: ListedGame): void => {
    const forfeit = forfeitByDeleting(progress, game, game.record);
    send({ kind: "sheet", sheet: { kind: "delete", game, forfeit } });
  };
  const showMore = (): void => send({ kind: "list-more" });
  return (
    <main class="home my-games">
      {games.length === 0 && <p class="note">Each game is kept here, from its first move.</p>}
      <ul class="card-list">
        {shown.map((game) => {
          const { id, title, playedAt, attempt, ending } = game.record;
          const medal = !attempt.isPractice && ending?.medal;
          const about = [whichOf(game), !attempt.isChallenge && playedAt.slice(0, 10)];
          return (
            <li key={id} class="resume" data-theme={game.entry.game.name}>
              <a href={gameHash(game.record)}>
                <Art entry={game.entry} />
                <span>
                  <bdi class="figure">{title}</bdi> <span>{stateOf(game.record)}</span>{" "}
                  <small>{capitalised(about.filter(Boolean).join(" · "))}</small>
                </span>
                {medal && <MedalBadge medal={medal} />}
              </a>
              <DeleteButton label={`Delete ${nameOf(game)}`} onClick={() => askToDelete(game)} />
            </li>
          );
        })}
      </ul>
      {shown.length < games.length && <Button label="Show more" onClick={showMore} />}
    </main>
  );
}

export function Art({ entry }: { readonly entry: Entry }): JSX.Element {
  const { Poster } = drawingOf(entry);
  return (
    <span class="art">
      <Poster id={entry.id} />
    </span>
  );
}
