// Stump a robot: the player thinks of a code, and marks the machine's guesses.
import { newBoard, type Strength } from '../engine/board';
import type { Rules } from '../engine/rules';
import type { Dealt, MarkingGame } from './game';
import { plainRules, UNRATED, type KindRules } from './kind-rules';

export const dealMarking = (rules: Rules, strength: Strength): Dealt<MarkingGame> => ({
  kind: 'marking',
  board: newBoard(rules, { kind: 'player' }, { robot: { strength } }),
});

export const MARKING: KindRules<MarkingGame> = {
  ...plainRules(),
  ...UNRATED,
  helpRefusal: () => ({ kind: 'no-help-for-machine' }),
  choicesOf: ({ board: { robot } }) => (robot ? { strength: robot.strength } : {}),
};
