// What a run's tools find goes into the notes, and the board says so.
import { noFacts, withFacts } from '../reasoning/facts';
import { factsOfReading } from '../reasoning/truth';
import { withSaved, type ActiveGame } from './active-game';
import { quietly, withMessage, type Update } from './events';
import { withProven } from './noted-facts';

/** The board's moves from the index `firstNew` on have just been made. */
export function noteToolsWork(active: ActiveGame, firstNew: number): Update<ActiveGame> {
  const { rules, moves: all } = active.saved.game.board;
  const moves = all.slice(firstNew).filter((move) => move.kind === 'tool');
  if (moves.length === 0) return quietly(active);
  const facts = moves.flatMap(({ readings }) => readings.flatMap(factsOfReading));
  const notes = withProven(rules, active.saved, withFacts(noFacts(rules), facts));
  return withMessage(withSaved(active, notes), { kind: 'tools-worked', moves });
}
