// Gradings as grades.json and the bridge carry them. Each can be worked out again from its game.
import * as v from 'valibot';
import type { Game } from '../engine/game';
import { rowToText } from '../engine/row-text';
import { RULE_LIMITS } from '../engine/rules';
import { TECHNIQUES } from '../reasoning/steps';
import type { Grading } from '../solver/grading';
import { reviewQuestionOf } from '../solver/position';
import { whole } from './lenient';

const MOST_ROWS = RULE_LIMITS.tries.most;

/** A game's key, and its grading. */
export type KeyedGrading = readonly [key: string, grading: Grading];

export const KeyedGrading: v.GenericSchema<unknown, KeyedGrading> = v.strictTuple([
  v.pipe(v.string(), v.maxLength(300)),
  v.strictObject({
    skill: whole(0, 100),
    isExact: v.boolean(),
    misses: v.pipe(
      v.array(
        v.strictObject({
          rowIndex: whole(0, MOST_ROWS - 1),
          technique: v.picklist(TECHNIQUES.map(({ id }) => id)),
        }),
      ),
      v.maxLength(MOST_ROWS),
    ),
    weakQuestions: whole(0, MOST_ROWS),
  }),
]);

/** All that a grading depends on. An id would not do: a restore can bring another ending of the same game. */
export function gradingKeyOf(game: Game): string {
  const { rows, given } = reviewQuestionOf(game);
  const { symbols, repeats, tries, strict } = game.rules;
  const rules = [symbols, Number(repeats), tries, Number(strict), given].join();
  return [rules, ...rows.map(rowToText)].join(';');
}
