import type { LaunchRequest } from '../../../src-shared/bridge';
import { parseGameCode } from '../../../src-shared/engine/game-code';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { lastSetupIn } from '../../../src-shared/play/play-state';
import type { Needs } from '../context';
import { dealGame } from './deal-game';
import { enterMode, offerFixedGame, offerNamedGame, type StartNeeds } from './enter-game';

/** Does what the command line asks, at this launch or a later one. */
export async function applyLaunchRequest(
  context: StartNeeds & Needs<'power'>,
  { machine, mode, seed, code }: LaunchRequest,
): Promise<void> {
  if (machine) context.power.selectMachine(machine);
  const fixed = code === undefined ? undefined : parseGameCode(code);
  if (fixed?.ok) {
    await offerFixedGame(context, fixed.value);
  } else if (seed !== undefined) {
    const setup = lastSetupIn(context.play.state, mode ?? DEFAULT_MODE);
    await offerNamedGame(context, dealGame(context, setup, seed));
  } else if (mode) {
    await enterMode(context, mode);
  }
}
