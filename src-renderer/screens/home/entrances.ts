// The way into each mode from the command line, or by its key.
import { playsAsClassic } from '../../../src-shared/engine/locks';
import { variantOf } from '../../../src-shared/engine/offers';
import { CLASSIC_RULES, VARIANT_RULES } from '../../../src-shared/engine/rules';
import { DEFAULT_MODE, type Mode } from '../../../src-shared/mode-ids';
import type { ScreenIntent } from '../../model/intent';
import type { Context } from '../context';
import { launchCourse, openNextLevel } from '../course/open-level';
import { enterDaily } from '../daily/enter-daily';
import { dealGame, enterMode, lastSetup } from '../starting/enter-game';
import { namedRun, type NamedGame } from '../starting/named-game';

/** The modes that do more than go on with their game, or deal one. */
const OWN_WAYS_IN: Partial<Record<Mode, (context: Context) => Promise<void>>> = {
  daily: enterDaily,
  course: launchCourse,
};

/** Goes straight to the mode's board. */
export async function playMode(context: Context, mode: Mode): Promise<void> {
  const wayIn = OWN_WAYS_IN[mode];
  if (wayIn) await wayIn(context);
  else enterMode(context, mode);
}

/** The keys that lead to a game, from the board or from Home. Says whether the intent was one of them. */
export function followShortcut(context: Context, { kind }: ScreenIntent): boolean {
  if (kind === 'course') void openNextLevel(context);
  else if (kind === 'daily') void enterDaily(context);
  else if (kind === 'default-mode') enterMode(context, DEFAULT_MODE);
  else return false;
  return true;
}

/** The game that `--game` names in a mode. */
export function gameNamed(context: Context, mode: Mode, seed: string): NamedGame {
  if (mode === 'run') return namedRun(context, seed);
  const setup = lastSetup(context, mode);
  const variant = variantOf(setup.rules);
  // Only `--lock` changes how a seed's game is marked, whatever lock was last chosen.
  const dropsLock = mode === 'boards' && !playsAsClassic(setup.rules) && variant !== 'custom';
  const boardRules = dropsLock ? VARIANT_RULES[variant] : setup.rules;
  // A seed names one puzzle for good, whatever board was last chosen.
  const rules = mode === 'puzzle' ? CLASSIC_RULES : boardRules;
  return { game: dealGame(context, { ...setup, rules }, seed), source: 'seed' };
}
