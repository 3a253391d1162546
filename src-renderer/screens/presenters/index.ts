import type { Game, GameKind, GameOf } from '../../../src-shared/games/game';
import type { Context } from '../context';
import type { Presenter } from '../presenter';
import { dailyPresenter } from './daily';
import { duelPresenter } from './duel';
import { levelPresenter } from './level';
import { markingPresenter } from './marking';
import { plainPresenter, singlePresenter } from './plain';
import { puzzlePresenter } from './puzzle';
import { runPresenter } from './run';

const PRESENTERS: { readonly [K in GameKind]: (context: Context, game: GameOf<K>) => Presenter } = {
  single: singlePresenter,
  puzzle: puzzlePresenter,
  marking: markingPresenter,
  daily: dailyPresenter,
  level: levelPresenter,
  run: runPresenter,
  duel: duelPresenter,
};

export function presenterOf(context: Context, game: Game): Presenter {
  // The type checker cannot see that a game's kind picks the presenter that takes that very game.
  return (PRESENTERS[game.kind] as typeof plainPresenter)(context, game);
}
