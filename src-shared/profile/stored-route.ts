// A run's choices, and a route that is written out because its seed does not give it.
import * as v from 'valibot';
import { codeFromText, codeToText } from '../engine/code';
import { rowFromText, rowToText } from '../engine/score';
import type { Choice } from '../games/game';
import { FLOORS } from '../heist/building';
import { KIT_SIZE } from '../heist/kit';
import { rulesProblem } from '../engine/rules';
import type { Route } from '../heist/safe';
import { SAFE_IDS, TOOL_IDS } from '../run-ids';
import { caseless, plainText, whole, word } from './lenient';
import { decodeRules, encodeRules, MOST_GIVEN_ROWS, MOST_MOVES, RULE_FIELDS } from './stored-board';

const MOST = { doors: 3, safes: 10, points: 10_000 };

export const StoredChoices = v.array(
  caseless({
    /** From 1. */
    door: whole(1, MOST.doors),
    kit: v.pipe(v.array(word(TOOL_IDS)), v.maxLength(KIT_SIZE)),
    pool: whole(1, MOST_MOVES),
  }),
);
export type StoredChoices = v.InferOutput<typeof StoredChoices>;

export const encodeChoices = (choices: readonly Choice[]): StoredChoices =>
  choices.map(({ door, kit, pool }) => ({ door: door + 1, kit: [...kit], pool }));

export const decodeChoices = (stored: StoredChoices): Choice[] =>
  stored.map((choice) => ({ ...choice, door: choice.door - 1 }));

const StoredSafe = caseless({
  id: word(SAFE_IDS),
  floor: whole(1, FLOORS.length),
  ...RULE_FIELDS,
  code: v.string(),
  clues: v.optional(v.pipe(v.array(plainText), v.maxLength(MOST_GIVEN_ROWS))),
  /** Its prize. */
  guesses: v.optional(whole(0, MOST_MOVES)),
  tool: v.optional(word(TOOL_IDS)),
  /** For cracking it, and for each guess that is then in the pool. */
  points: whole(0, MOST.points),
  spare: whole(0, MOST.points),
});

export const StoredRoute = caseless({
  pool: whole(1, MOST_MOVES),
  safes: v.pipe(
    v.array(
      v.pipe(
        StoredSafe,
        v.check((safe) => !rulesProblem(decodeRules(safe))),
      ),
    ),
    v.maxLength(MOST.safes),
  ),
});
export type StoredRoute = v.InferOutput<typeof StoredRoute>;

/** Such a route has one door at each step, and no par. */
export const encodeRoute = ({ pool, stops }: Route): StoredRoute => ({
  pool,
  safes: stops.flat().map(({ id, floor, rules, code, clues, prize, loot }) => ({
    id,
    floor,
    ...encodeRules(rules),
    code: codeToText(code),
    clues: clues.length > 0 ? clues.map(rowToText) : undefined,
    guesses: prize.guesses || undefined,
    tool: prize.tool,
    points: loot.safe,
    spare: loot.spare,
  })),
});

export const decodeRoute = ({ pool, safes }: StoredRoute): Route => ({
  pool,
  stops: safes.map((safe) => [
    {
      id: safe.id,
      floor: safe.floor,
      rules: decodeRules(safe),
      code: codeFromText(safe.code),
      clues: safe.clues?.map(rowFromText) ?? [],
      prize: { guesses: safe.guesses ?? 0, tool: safe.tool },
      loot: { safe: safe.points, underPar: 0, spare: safe.spare },
    },
  ]),
});
