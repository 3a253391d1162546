// The parts that the board's prompts are made of.
import type { Prompt } from '../../model/board-view';
import { controlFor } from '../control-names';
import type { BoardCommand } from './board-commands';
import type { Guide } from './board-guide';

/** A line with nothing to click is just its words. */
export type PromptLine = string | Prompt;

/** In the Large layout, a key's cap and a word for what it does. */
export const capped = (cap: string, text: string): PromptLine =>
  cap && text ? [{ cap, text }] : '';

export const capOf = ({ controls, effects }: Guide, command: BoardCommand): PromptLine =>
  capped(controlFor(controls, command), effects.get(command)?.toLowerCase() ?? '');

export const fireDoes = ({ controls }: Guide, effect: string): PromptLine =>
  capped(controlFor(controls, 'fire'), effect);

export function hintLine(guide: Guide): PromptLine {
  const { controls, effects, hintEffect, hintCost } = guide;
  if (!hintEffect || !effects.has('hint')) return '';
  if (controls.device === 'pointer') return hintCost && `Hints cost a ${hintCost}`;
  return hintCost
    ? capped(controlFor(controls, 'hint'), `hint, costs a ${hintCost}`)
    : capOf(guide, 'hint');
}
