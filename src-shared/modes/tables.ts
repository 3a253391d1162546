import { statusOf, type Game } from '../engine/game';
import { MODES } from '../mode-ids';
import { wrap } from '../numbers';
import { descriptorOf, type Table } from '.';

export const TABLES: readonly Table[] = MODES.flatMap((mode) => descriptorOf(mode).tables);

export function tableOf({ mode, day = 0 }: Pick<Game, 'mode' | 'day'>): Table {
  const { tables } = descriptorOf(mode);
  return tables[wrap(day, tables.length)] ?? tables[0];
}

/** Whether replacing this game would throw something away: a guess, help taken, or a secret set. */
export function isUnderWay(game: Game): boolean {
  const isSecretSet =
    descriptorOf(game.mode).codemaker === 'awaited' && game.codemaker.kind === 'secret';
  const holdsWork = game.moves.length > 0 || game.assisted === true || isSecretSet;
  return holdsWork && statusOf(game) === 'playing';
}
