// Practise my mistakes: back before each guess that missed a deduction, with every new guess graded.
import { rowsOf } from '../../../src-shared/engine/game';
import { retryFrom } from '../../../src-shared/modes/dealing';
import { sideSlotOf } from '../../../src-shared/modes/tables';
import { savedGameIn } from '../../../src-shared/play/play-state';
import { gameInPlay, type Mistake, type Needs } from '../context';
import type { PageNeeds } from '../page/page';
import { begin, offerGame } from '../starting/offer-game';

/** None unless the game in hand was dealt from a mistake. */
export const mistakesToCome = (context: Needs<'play' | 'drill'>): readonly Mistake[] =>
  context.drill.current?.gameId === gameInPlay(context).id ? context.drill.current.rest : [];

/** Deals the first, and leaves the others to follow. */
export function practise(
  context: PageNeeds<'play' | 'drill' | 'randomText'>,
  [mistake, ...rest]: readonly Mistake[],
): void {
  if (!mistake) return;
  const { drill, play } = context;
  const game = retryFrom(context.randomText(), mistake.record.game, mistake.rowIndex);
  const row = rowsOf(mistake.record.game)[mistake.rowIndex];
  if (!game || !row) return;

  const onBegin = (): void => {
    drill.current = { gameId: game.id, mistake, rest };
    play.act({ kind: 'tell', message: { kind: 'past-mistake', guess: row.guess } });
  };
  const saveSlot = sideSlotOf(game);
  // The last mistake need not be played to its end, so leaving it is not asked about.
  if (drill.current && savedGameIn(play.state, saveSlot)?.game.id === drill.current.gameId) {
    begin(context, game, saveSlot, 'review');
    onBegin();
  } else {
    offerGame(context, game, 'review', { onBegin });
  }
}
