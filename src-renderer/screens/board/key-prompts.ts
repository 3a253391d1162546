// The parts that the board's prompts are made of.
import type { Prompt } from '../../model/board-view';
import { say } from '../../model/say';
import { controlFor } from '../control-names';
import type { BoardCommand } from './board-commands';
import type { Guide } from './board-guide';

/** A line with nothing to click is just its words. */
export type PromptLine = string | Prompt;

/** For a way that leads past the last cell or slot, and so takes several presses. */
export const FAR = { left: '←←←', right: '→→→' };

/** In the Large layout, a key's cap and a word for what it does. */
export const capped = (cap: string, text: string): PromptLine =>
  cap && text ? [{ cap, text }] : '';

/** In lower case. Empty if the command does nothing now. */
export const effectOf = ({ effects }: Guide, command: BoardCommand): string =>
  effects.get(command)?.toLowerCase() ?? '';

export const capOf = (guide: Guide, command: BoardCommand): PromptLine =>
  capped(controlFor(guide.controls, command), effectOf(guide, command));

export const fireDoes = ({ controls }: Guide, effect: string): PromptLine =>
  capped(controlFor(controls, 'fire'), effect);

export function hintLine(guide: Guide): PromptLine {
  const { controls, effects, hintEffect, hintCost } = guide;
  if (!hintEffect || !effects.has('hint')) return '';
  if (controls.device === 'pointer') return hintCost && say.prompts.hintsCost({ cost: hintCost });
  return hintCost
    ? capped(controlFor(controls, 'hint'), say.prompts.hintAtCost({ cost: hintCost }))
    : capOf(guide, 'hint');
}
