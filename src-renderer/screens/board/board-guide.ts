import { isFull } from '../../../src-shared/engine/draft';
import { gameInHand, type Needs } from '../context';
import { controlsOf, type Controls } from '../control-names';
import { boardEffects, type Effects } from './board-commands';
import { submitsWhenFull } from './row-controls';

/** All that the prompts and the card need in order to say what to press. */
export interface Guide {
  readonly controls: Controls;
  readonly effects: Effects;
  /** Whether the row will be played by the symbol that fills it. A row that is already full needs fire. */
  readonly typingPlays: boolean;
}

export function guideOf(context: Needs<'play' | 'today' | 'input' | 'preferences'>): Guide {
  const { draft } = context.play.state.hand.session;
  return {
    controls: controlsOf(context),
    effects: boardEffects(context),
    typingPlays:
      submitsWhenFull(gameInHand(context), context.preferences.current) && !isFull(draft),
  };
}
