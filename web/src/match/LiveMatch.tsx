import "./match.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/client";
import { isTransient } from "../api/errors";
import type { Hint, Match } from "../api/types";
import { accentOf, games } from "../games/catalog";
import { GameBoard } from "../games/GameBoard";
import type { GameModule } from "../games/types";
import { useGame } from "../games/useGame";
import { playTune, prepareSound } from "../lib/sound";
import { useAction } from "../lib/useAction";
import { useCountdown } from "../lib/useCountdown";
import { Empty, ErrorState, Loading } from "../ui/states";
import { toastError } from "../ui/toast";
import { Ending } from "./Ending";
import { MatchBar } from "./MatchBar";
import { outcomeOf } from "./outcome";
import { t } from "./strings";
import { deadlineOf, type Live } from "./useLiveMatch";

export interface LiveMatchProps {
  live: Live;
  /** Replaces the link to the home screen at the start of the bar. */
  back?: ComponentChildren;
  /** Replaces "Play again" in the end dialog. `false` shows no end dialog at all. */
  ending?: ComponentChildren;
  /** Drawn between the bar and the board. */
  children?: ComponentChildren;
}

function useSounds(match: Match, module: GameModule | undefined): void {
  useEffect(prepareSound, []);
  const previous = useRef(match);
  useEffect(() => {
    const before = previous.current;
    previous.current = match;
    const outcome = outcomeOf(match);
    if (outcome !== "playing" && outcomeOf(before) === "playing") {
      playTune(({ won: "win", lost: "lose", drawn: "draw" } as const)[outcome]);
    } else if (before.view && match.view) {
      const tune = module?.tune(before.view, match.view);
      if (tune) playTune(tune);
    }
  }, [match, module]);
}

/** A hint belongs to the position it was asked in. */
function useHint(match: Match) {
  const [given, setGiven] = useState<{ hint: Hint; position: string }>();
  const position = () => JSON.stringify(match.view);
  const ask = useAction(async () => {
    const hint = await api.post("/api/matches/{id}/hint", { path: { id: match.id } });
    setGiven({ hint, position: position() });
  }, toastError);
  return { ask, hint: given && given.position === position() ? given.hint : null };
}

function LoadedMatch({ live, match, back, ending, children }: LiveMatchProps & { match: Match }) {
  const module = useGame(match.game).data;
  const { ask, hint } = useHint(match);
  const startsIn = Math.ceil(useCountdown(deadlineOf(live, "startsInMs")) / 1000);
  useSounds(match, module);

  const active = match.you.length > 0 && outcomeOf(match) === "playing" && startsIn === 0;
  const waiting = match.status === "playing" && outcomeOf(match) !== "playing";
  const hints = games[match.game].hints && ["solo", "local", "bot"].includes(match.mode);
  const { send, pending, refusal } = live;
  const deadline = deadlineOf(live, "msLeft");

  return (
    <div class="match" {...accentOf(match.game)} data-seq={match.seq} data-status={match.status}>
      <MatchBar live={live} match={match} back={back} active={active} hint={hints && ask} />
      {children}
      {startsIn > 0 ? (
        <p class="match-countdown" role="timer" aria-live="assertive">
          {t.getReady}
          <b key={startsIn}>{startsIn}</b>
        </p>
      ) : match.view ? (
        <GameBoard
          match={match}
          view={match.view}
          play={{ active, waiting, send, pending, refusal, hint, deadline }}
        />
      ) : (
        <Empty title={t.hiddenRace} />
      )}
      {match.status === "finished" && module && ending !== false && (
        <Ending match={match} settled={live.settled} module={module} actions={ending} />
      )}
    </div>
  );
}

/** A match to play or watch: its bar, board, hints, countdown and end. Fills its flex column. */
export function LiveMatch(props: LiveMatchProps) {
  const { match, error, reload } = props.live;
  if (match) return <LoadedMatch key={match.id} {...props} match={match} />;
  if (error) return <ErrorState error={error} retry={isTransient(error) ? reload : undefined} />;
  return (
    <div class="match">
      <Loading />
    </div>
  );
}
