// A tour of every screen, as a player would reach it in the wired game. It needs fake timers.
import type { LanguageId } from '../../../src-shared/languages';
import type { MachineId } from '../../../src-shared/machine-ids';
import { Sitting } from '../sitting';
import { BOARD_STOPS } from './board-stops';
import { DUEL_STOPS } from './duel-stops';
import { HOME_STOPS } from './home-stops';
import { RECORDS_STOPS } from './records-stops';
import { RUN_STOPS } from './run-stops';
import { PASSED_LEVELS, playedGames, type Stops } from './stop';

const STOPS: Stops = {
  ...HOME_STOPS,
  ...BOARD_STOPS,
  ...RUN_STOPS,
  ...DUEL_STOPS,
  ...RECORDS_STOPS,
};

export const STOP_NAMES = Object.keys(STOPS);

const HISTORY = playedGames();

/** A player with some history behind them, who has just come to this stop. */
export async function arriveAt(
  stop: string,
  machine: MachineId,
  language: LanguageId = 'en',
): Promise<Sitting> {
  const sitting = new Sitting();
  sitting.language = language;
  const { records, preferences, replies } = sitting.disk;
  records.push(...HISTORY);
  replies.courseStanding = () => PASSED_LEVELS;
  Object.assign(preferences, { machine, knowsRules: true });
  await sitting.launch();
  await STOPS[stop]?.(sitting);
  // Long enough for the solver to grade the games that a page shows.
  await sitting.pause(sitting.view.kind === 'boot' ? 0 : 2500);
  return sitting;
}
