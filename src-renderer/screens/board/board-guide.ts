import { isFull } from '../../../src-shared/engine/draft';
import { statusOf } from '../../../src-shared/engine/game';
import { STANDARD } from '../../input/pad-buttons';
import type { Needs } from '../context';
import { controlsOf, type Controls } from '../control-names';
import { boardEffects, type Effects } from './board-commands';
import { submitsWhenFull } from './row-controls';

/** All that the prompts and the card need in order to say what to press. */
export interface Guide {
  readonly controls: Controls;
  readonly effects: Effects;
  /** Whether the row will be played by the symbol that fills it. A row that is already full needs fire. */
  readonly typingPlays: boolean;
  readonly hasDial: boolean;
}

export function guideOf(context: Needs<'play' | 'today' | 'input' | 'preferences'>): Guide {
  const { game, draft } = context.play.state.hand.session;
  const hasEmptySlot = statusOf(game) === 'playing' && !isFull(draft);
  const controls = controlsOf(context);
  return {
    controls,
    hasDial: controls.device === 'pad' && controls.padLayout === STANDARD,
    effects: boardEffects(context),
    typingPlays: hasEmptySlot && submitsWhenFull(game, context.preferences.current),
  };
}
