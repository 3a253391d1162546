import type { LaunchRequest } from '../../../src-shared/bridge';
import { parseGameCode } from '../../../src-shared/engine/game-code';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import type { Needs } from '../context';
import { dealGame } from './deal-game';
import { enterDaily } from './enter-daily';
import {
  enterMode,
  lastSetup,
  offerFixedGame,
  offerNamedGame,
  type StartNeeds,
} from './enter-game';
import { enterCourse, enterLevel } from './enter-level';
import { offerSeededRun } from './enter-run';

/** Does what the command line asks, at this launch or a later one. */
export async function applyLaunchRequest(
  context: StartNeeds & Needs<'power'>,
  { machine, layout, mode, level, seed, code }: LaunchRequest,
): Promise<void> {
  if (machine) context.power.selectMachine(machine);
  if (layout) context.preferences.change({ layout });
  const fixed = code === undefined ? undefined : parseGameCode(code);
  if (fixed?.ok) {
    offerFixedGame(context, fixed.value);
  } else if (seed !== undefined && mode && descriptorOf(mode).entrance.kind === 'run') {
    offerSeededRun(context, seed, await context.bridge.request('contestStanding', null));
  } else if (seed !== undefined) {
    const setup = lastSetup(context, mode ?? DEFAULT_MODE);
    offerNamedGame(context, dealGame(context, setup, seed), 'seed');
  } else if (level) {
    enterLevel(context, level);
  } else if (mode && descriptorOf(mode).entrance.kind === 'course') {
    await enterCourse(context);
  } else if (mode && descriptorOf(mode).entrance.kind === 'daily') {
    await enterDaily(context);
  } else if (mode) {
    enterMode(context, mode);
  }
}
