// A run, as its board and its pages show it.
import { isPlaying } from '../../../src-shared/engine/board';
import { needsFit } from '../../../src-shared/engine/locks';
import type { RunGame, RunTool } from '../../../src-shared/games/game';
import { defaultSetup } from '../../../src-shared/games/modes';
import { hasNextSafe, poolLeft, runScore, safesCracked } from '../../../src-shared/games/run';
import { safeAt, SAFES } from '../../../src-shared/games/safes';
import { withCommas } from '../../../src-shared/words';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import { dealGame } from '../starting/enter-game';
import { chooseNamedGame, type NamedGame } from '../starting/named-game';
import type { StartNeeds } from '../starting/offer-game';

export const TOOL_NAMES: Record<RunTool, string> = {
  peek: 'PEEK',
  count: 'Count',
  'free-row': 'Free row',
};

/** What sets a safe apart, besides its size. */
export function twistOf(number: number): string {
  const { rules, kind } = safeAt(number);
  if (kind === 'puzzle') return 'Only one code fits its rows.';
  if (kind === 'devious') return 'Strict. Its code dodges. Row 1 is given.';
  if (needsFit(rules)) return 'Strict: each guess must fit all marks.';
  return rules.repeats ? 'Symbols can repeat.' : 'No symbol is used twice.';
}

export const scoreFigure = (run: RunGame): readonly [string, string] => [
  run.practice ? 'Practice' : 'Score',
  withCommas(runScore(run)),
];

export function safesBlock(run?: RunGame): Block {
  const cracked = run ? safesCracked(run) : 0;
  const goesOn = !run || isPlaying(run.board) || hasNextSafe(run);
  return { kind: 'safes', count: SAFES.length, cracked, next: goesOn ? cracked + 1 : undefined };
}

export const figuresBlock = (run: RunGame): Block => ({
  kind: 'figures',
  figures: [['Pool', String(poolLeft(run))], scoreFigure(run)],
});

export type RunNeeds = StartNeeds & Needs<'now' | 'gradings'>;

/** The run that a text gives. */
export const namedRun = (context: StartNeeds, text: string): NamedGame => ({
  game: dealGame(context, defaultSetup('run'), text),
  source: 'dealt',
});

export const playSeed = (context: StartNeeds, seed: string): void =>
  chooseNamedGame(context, namedRun(context, seed));
