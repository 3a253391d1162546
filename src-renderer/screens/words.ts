// Numbers, times, rows and codes, as the screens write them.
import type { ToolMove } from '../../src-shared/engine/board';
import type { Reading } from '../../src-shared/engine/fitting';
import type { Row } from '../../src-shared/engine/score';
import type { Game } from '../../src-shared/games/game';
import { gameCodeOf } from '../../src-shared/games/kinds';
import { TOOLS } from '../../src-shared/heist/tools';
import { codeText, symbolText } from '../../src-shared/signs';
import { formFor, listed, plural } from '../../src-shared/words';
import { say } from '../model/say';
import { NO_MARK, scoreText } from '../model/text';

/** Minutes and seconds: "1:05". */
export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const rowText = (row: Row): string => `${codeText(row.guess)}  ${scoreText(row) || NO_MARK}`;

/** A game code in groups that are easy to read out: `ABC-DEF`, `ABC-DEFG`, `ABC-DEF-GHJK` or `ABC-DEF-GHJ-KMN`. */
export const spacedCode = (code: string): string =>
  code.replace(
    /^(.{3})(.{3}(?=.{2}))?(.{3}(?=.{3}))?(.+)$/u,
    (_, ...groups: (string | undefined)[]) => groups.slice(0, 4).filter(Boolean).join('-'),
  );

/** Empty for a game with no fixed secret. */
export const codeName = (game: Game): string => spacedCode(gameCodeOf(game) ?? '');

function readingWords(reading: Reading): string {
  if (reading.kind !== 'count') return `slot ${reading.slot + 1} is ${symbolText(reading.found)}`;
  const symbol = symbolText(reading.symbol);
  return reading.found
    ? `${symbol} is in ${plural(reading.found, 'slot')}`
    : `the code has no ${symbol}`;
}

/** A tool that checks slots checks a whole row, and one that shows more than two shows the whole code. */
function findingWords(readings: readonly Reading[]): string {
  const right = readings.flatMap((each) =>
    each.kind === 'check' && each.found ? String(each.slot + 1) : [],
  );
  if (right.length > 0)
    return `${formFor(right.length, 'slot')} ${listed(right)} ${formFor(right.length, 'is', 'are')} right`;
  if (readings.some(({ kind }) => kind === 'check')) return 'no slot is right';
  if (readings.length > 2) return `the code is ${codeText(readings.map(({ found }) => found))}`;
  return readings.map(readingWords).join(', ');
}

export function toolWorkWords({ tool, readings }: ToolMove): string {
  const { name, rescues = 0, guesses = rescues } = TOOLS[tool];
  return `${name}: ${readings.length > 0 ? findingWords(readings) : `+${say.common.guesses({ count: guesses })}`}.`;
}
