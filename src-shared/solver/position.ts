import { rowsOf, type Game } from '../engine/game';
import type { Rules } from '../engine/rules';
import type { Row } from '../engine/score';
import { spaceOf, type Space, type Value, type Values } from '../engine/space';
import { Symmetry } from './symmetry';

/** All that a codebreaker has to go on. */
export interface Evidence {
  readonly rules: Rules;
  readonly rows: readonly Row[];
}

export const evidenceOf = (game: Game): Evidence => ({ rules: game.rules, rows: rowsOf(game) });

/** A puzzle's first rows were `given`, and are no choice of the player's. */
export const reviewQuestionOf = (game: Game): Evidence & { readonly given: number } => ({
  ...evidenceOf(game),
  given: game.puzzle?.clues.length ?? 0,
});

export const isLastTry = ({ rules, rows }: Evidence): boolean => rows.length === rules.tries - 1;

/** What is known at one point of a game. */
export interface Position {
  readonly space: Space;
  /** The codes that still fit, ascending. */
  readonly secrets: Values;
  readonly symmetry: Symmetry;
  /** Whether only codes that still fit may be guessed. */
  readonly strict: boolean;
}

export function opening(space: Space, strict = false): Position {
  return { space, secrets: space.all, symmetry: Symmetry.of(space), strict };
}

function afterRow(position: Position, row: Row, secrets: Values): Position {
  const { space, symmetry } = position;
  // A row that rules nothing out need not cost any symmetry.
  if (secrets.length === position.secrets.length) return position;
  return { ...position, secrets, symmetry: symmetry.after(space.valueOf(row.guess)) };
}

/** The position before each row, and the one after the last. */
export function positionsOf(rules: Rules, rows: readonly Row[]): Position[] {
  const space = spaceOf(rules);
  const positions = [opening(space, rules.strict)];
  for (const [index, row] of rows.entries())
    positions.push(afterRow(positions[index]!, row, space.fitting(rows.slice(0, index + 1))));
  if (positions.at(-1)?.secrets.length === 0) throw new Error('No code fits these marks.');
  return positions;
}

export const latestPosition = ({ rules, rows }: Evidence): Position =>
  positionsOf(rules, rows).at(-1)!;

/** Every position that the guess can lead to, but for its winning. */
export function outcomes(position: Position, guess: Value): Position[] {
  const symmetry = position.symmetry.after(guess);
  return position.space
    .split(guess, position.secrets)
    .map((secrets) => ({ ...position, secrets, symmetry }));
}
