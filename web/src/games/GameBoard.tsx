import "./board.css";
import { Loaded } from "../ui/states";
import { accentOf } from "./catalog";
import { promptTouches } from "./touches";
import type { BoardProps } from "./types";
import { useGame } from "./useGame";

/** Any game's board. It fills its flex column, or takes the height `--board-height`. */
export function GameBoard(props: BoardProps) {
  const { game } = props.match;
  return (
    <div class="board" {...accentOf(game)} {...promptTouches}>
      <div>
        <Loaded of={useGame(game)}>{({ Board }) => <Board {...props} />}</Loaded>
      </div>
    </div>
  );
}
