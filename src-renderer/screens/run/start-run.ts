// Beginning a run, at random or from a seed.
import { defaultSetup } from '../../../src-shared/games/modes';
import type { RunGrade } from '../../../src-shared/heist/seed';
import type { Needs } from '../context';
import { dealGame } from '../starting/enter-game';
import { chooseNamedGame, namedRun } from '../starting/named-game';
import { offerGame, type StartNeeds } from '../starting/offer-game';

export type RunNeeds = StartNeeds & Needs<'now' | 'gradings'>;

export const startRun = (context: StartNeeds, runGrade?: RunGrade): void =>
  offerGame(context, dealGame(context, { ...defaultSetup('run'), runGrade }));

export const playSeed = (context: StartNeeds, seed: string): void =>
  chooseNamedGame(context, namedRun(context, seed));

export function playFloorTune({ feedback }: Needs<'feedback'>, floor: number): void {
  // The click of the item that was chosen comes first, and would cut the tune off.
  queueMicrotask(() => feedback.sound({ kind: 'floor', floor }));
}
