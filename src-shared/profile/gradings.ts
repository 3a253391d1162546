// Gradings as grades.json and the bridge carry them. Each can be worked out again from its board.
import * as v from 'valibot';
import { evidenceOf, type Board } from '../engine/board';
import { RULE_NAMES } from '../engine/rules';
import { rowToText } from '../engine/score';
import { TECHNIQUE_IDS } from '../reasoning/technique';
import type { Grading } from '../solver/grading';
import { whole } from './lenient';
import { MOST_GIVEN_ROWS, MOST_MOVES } from './stored-board';

const MOST_ROWS = MOST_GIVEN_ROWS + MOST_MOVES;

/** A board's key, and its grading. */
export type KeyedGrading = readonly [key: string, grading: Grading];

export const KeyedGrading: v.GenericSchema<unknown, KeyedGrading> = v.strictTuple([
  v.pipe(v.string(), v.maxLength(10_000)),
  v.strictObject({
    skill: whole(0, 100),
    isExact: v.boolean(),
    misses: v.pipe(
      v.array(
        v.strictObject({
          rowIndex: whole(0, MOST_ROWS - 1),
          technique: v.picklist(TECHNIQUE_IDS),
        }),
      ),
      v.maxLength(MOST_ROWS),
    ),
    weakQuestions: whole(0, MOST_ROWS),
  }),
]);

/** Raise it when the review judges rows by other rules, so that the games are graded afresh. */
const JUDGING_VERSION = 2;

/** All that a grading depends on. A game's id would not do: a restore can bring another ending of the same game. */
export function gradingKeyOf(board: Board): string {
  const { rules, rows, given, readings = [], isDodging } = evidenceOf(board);
  const rulesText = RULE_NAMES.map((rule) => rules[rule]).join();
  const readingTexts = readings.map((reading) => Object.values(reading).join());
  return [
    JUDGING_VERSION,
    rulesText,
    given,
    isDodging,
    ...rows.map(rowToText),
    ...readingTexts,
  ].join(';');
}
