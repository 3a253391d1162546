import { computed, type Ref } from 'vue';
import { unusedTool } from '../../../src-shared/contests/run';
import { isFull } from '../../../src-shared/engine/draft';
import { isStriking, statusOf } from '../../../src-shared/engine/game';
import { helpRefusalIn } from '../../../src-shared/modes/coach-help';
import type { ShownHint } from '../../../src-shared/play/active-game';
import { STANDARD } from '../../input/pad-buttons';
import type { BoardButton } from '../../model/intent';
import type { Needs } from '../context';
import { controlsOf, type Controls } from '../control-names';
import type { NextGameNeeds } from '../next-game/next-game';
import { boardEffects, type Effects } from './board-commands';
import { submitsWhenFull } from './row-controls';

/** All that the prompts and the card need in order to say what to press. */
export interface Guide {
  readonly controls: Controls;
  readonly effects: Effects;
  /** Whether the row will be played by the symbol that fills it. A row that is already full needs fire. */
  readonly typingPlays: boolean;
  readonly hasDial: boolean;
  /** Whether the coach's key gives a hint, or uses a run's tool. */
  readonly givesHints: boolean;
  /** False in a level that is answered in the notes. */
  readonly hasRow: boolean;
}

export function guideOf(context: NextGameNeeds & Needs<'input' | 'preferences'>): Guide {
  const { game, draft } = context.play.state.active.saved;
  const hasEmptySlot = statusOf(game) === 'playing' && !isFull(draft);
  const controls = controlsOf(context);
  return {
    controls,
    hasDial: controls.device === 'pad' && controls.padLayout === STANDARD,
    givesHints: helpRefusalIn(game) === null || unusedTool(game) !== null,
    hasRow: !isStriking(game),
    effects: boardEffects(context),
    typingPlays: hasEmptySlot && submitsWhenFull(game, context.preferences.current),
  };
}

/** JSON leaves out what a Map holds, so the effects are spread, and the legends compared apart. */
const contentOf = (guide: Guide): string => JSON.stringify([guide, ...guide.effects]);

/** The same object for as long as it says the same, so that typing a row does not work the card out again. */
export function followGuide(
  context: NextGameNeeds & Needs<'input' | 'preferences'>,
): Readonly<Ref<Guide>> {
  return computed((before?: Guide) => {
    const guide = guideOf(context);
    if (!before || before.controls.keyLegends !== guide.controls.keyLegends) return guide;
    return contentOf(before) === contentOf(guide) ? before : guide;
  });
}

/** Those that come and go are last, so that the others keep their places. Hint stands apart, by the heading. */
const BUTTONS: Record<'board' | 'hint' | 'objection', readonly BoardButton[]> = {
  board: ['fire', 'notes', 'fill', 'erase', 'repeat', 'scroll', 'hint'],
  hint: ['fire', 'hint', 'aids', 'erase'],
  objection: ['erase', 'hint'],
};

export function buttonsIn(
  { effects, givesHints, hasRow }: Guide,
  shown: ShownHint | null,
): BoardButton[] {
  const panel = shown ? (shown.hint.kind === 'objection' ? 'objection' : 'hint') : 'board';
  return BUTTONS[panel].filter(
    (button) =>
      effects.has(button) && (button !== 'hint' || givesHints) && (button !== 'fire' || hasRow),
  );
}
