import type { Code } from '../../../src-shared/engine/code';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { keepsBack, lastIndexOf, type ShownHint } from '../../../src-shared/play/shown-hint';
import { sentencesIn } from '../../../src-shared/reasoning/thought';
import type { Hint } from '../../../src-shared/solver/hint-kinds';
import type { BoardView } from '../../model/board-view';
import { say } from '../../model/say';
import { hintName } from '../words';
import type { Focus } from './focus';
import { rowsNamedIn } from './lights';
import { coachLines } from './lines';
import { notesView } from './notes-view';
import { suspectsView } from './suspects-view';

/** In the notes the player is working by themselves, and needs the whole grid. */
export const hintInSight = ({ hint }: ActiveGame, focus: Focus): ShownHint | null =>
  focus.kind === 'notes' ? null : hint;

const guessIn = (hint: Hint): Code | null =>
  hint.kind === 'guess' ? hint.suggestion.guess : (hint.sorting?.guess ?? null);

/** What a hint changes of a board's view. */
export function hintParts(shown: ShownHint, saved: SavedGame): Partial<BoardView> {
  const { hint, index, since, isConcluded } = shown;
  const { board } = saved.game;
  const lines = coachLines(hint.thoughts, board, shown.notes)
    .slice(0, lastIndexOf(shown) + 1)
    .map((line, at) =>
      isConcluded && at === lastIndexOf(shown) ? { ...line, notes: notesView(board, saved) } : line,
    );
  const cited = [
    ...hint.thoughts.flatMap(({ rows }) => rows),
    ...rowsNamedIn(sentencesIn(hint.thoughts)),
  ];
  return {
    hint: {
      id: hint.id,
      name: hintName(hint.id),
      isObjection: hint.kind === 'objection',
      guess: guessIn(hint),
    },
    telling: { lines, index, since, keepsBack: keepsBack(shown) },
    citedRows: [...new Set(cited)],
    suspects: hint.sorting ? suspectsView({ sorting: hint.sorting, swept: null }) : null,
  };
}

/** What the next press for a hint will do. */
export function nextHintWords(shown: ShownHint | null): string {
  if (!shown) return say.coach.hint;
  return shown.isConcluded ? say.coach.nextHint : say.coach.takeUp[shown.hint.kind];
}
