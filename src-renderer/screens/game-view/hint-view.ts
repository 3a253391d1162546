import type { ActiveGame, ShownHint } from '../../../src-shared/play/active-game';
import type { Fact } from '../../../src-shared/reasoning/facts';
import type { Hint } from '../../../src-shared/solver/hint-kinds';
import type { Focus } from './focus';

export function hintWords({ hint, stage }: ShownHint): string {
  if (hint.kind === 'guess' || hint.kind === 'objection' || stage === 'reason') return hint.words;
  return stage === 'look' ? hint.nudge : hint.outcome;
}

/** A step's facts are its answer, so they are kept back at first. A wrong note has to be shown. */
export function factsPointedAt({ hint, stage }: ShownHint): readonly Fact[] {
  return hint.kind === 'guess' || (hint.kind === 'step' && stage === 'look') ? [] : hint.facts;
}

/** In the notes the player is working by themselves, and needs the whole grid. */
export const hintInSight = ({ hint }: ActiveGame, focus: Focus): ShownHint | null =>
  focus.kind === 'notes' ? null : hint;

const TAKING_UP: Record<Hint['kind'], string> = {
  step: 'Note it',
  'wrong-note': 'Mend it',
  guess: 'Use it',
  objection: 'Hint',
};

/** What the next press for a hint will do. */
export function nextHintWords(shown: ShownHint | null): string {
  if (!shown) return 'Hint';
  return { look: 'Tell me', reason: TAKING_UP[shown.hint.kind], noted: 'Next' }[shown.stage];
}
