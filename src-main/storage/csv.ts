// The history for a spreadsheet, which reads as a number, a date or a formula whatever looks like one.
import { stringify, type Options } from 'csv-stringify/sync';
import { guessesInAll, isWonInAll } from '../../src-shared/contests/contest';
import { isDuel, leaderOf, nameAt, totalCost } from '../../src-shared/contests/duel';
import { isLeftBetweenSafes, isRun } from '../../src-shared/contests/run';
import { runScore } from '../../src-shared/contests/run-score';
import { starsOf } from '../../src-shared/course/standing';
import { codeToText, type Code } from '../../src-shared/engine/code';
import { SEATS } from '../../src-shared/engine/duel';
import { isGivenUp, rowsOf, triesOf, type Game } from '../../src-shared/engine/game';
import { gameCodeOf } from '../../src-shared/engine/game-code';
import { variantOf } from '../../src-shared/engine/rules';
import type { GameRecord } from '../../src-shared/profile/record';

/** In brackets a code is text everywhere, and keeps a leading 0. */
const codeCell = (code: Code): string => `[${codeToText(code)}]`;
const yesNo = (flag = false): string => (flag ? 'yes' : 'no');

function resultOf({ game }: GameRecord): string {
  if (isGivenUp(game) || (isRun(game) && isLeftBetweenSafes(game))) return 'given up';
  if (isDuel(game) && leaderOf(game) === null) return 'drawn';
  return isWonInAll(game) ? 'won' : 'lost';
}

/** In brackets, since initials such as -1 or =A1 would be worked out. */
function playersOf(game: Game): string | undefined {
  if (!isDuel(game)) return game.run?.initials && `[${game.run.initials}]`;
  return SEATS.map((seat) => `[${nameAt(game.duel, seat)}] ${totalCost(game, seat)}`).join(' ');
}

/** False and undefined leave a cell empty. */
type CsvCell = string | number | false | undefined;

const COLUMNS: Record<string, (record: GameRecord) => CsvCell> = {
  'Finished (UTC)': ({ finishedAt }) => finishedAt.slice(0, 19).replace('T', ' '),
  Mode: ({ game }) => game.mode,
  Board: ({ game }) => variantOf(game.rules),
  Machine: ({ machine }) => machine,
  Result: resultOf,
  Guesses: ({ game }) => guessesInAll(game),
  Seconds: ({ elapsedMs }) => elapsedMs !== undefined && Math.round(elapsedMs / 1000),
  Assisted: ({ game }) => yesNo(game.assisted),
  Practice: ({ game }) => yesNo(game.practice),
  Pegs: ({ game }) => game.rules.pegs,
  Symbols: ({ game }) => game.rules.symbols,
  Repeats: ({ game }) => yesNo(game.rules.repeats),
  Tries: ({ game }) => triesOf(game),
  Strict: ({ game }) => yesNo(game.rules.strict),
  Day: ({ game }) => game.day,
  Secret: ({ game: { codemaker } }) => codemaker.kind === 'secret' && codeCell(codemaker.secret),
  'Rows (exact-near)': ({ game }) =>
    rowsOf(game)
      .map(({ guess, exact, near }) => `${codeCell(guess)} ${exact}-${near}`)
      .join(' '),
  'Game code': ({ game }) => gameCodeOf(game)?.replace(/^/, '#'),
  Seed({ game: { codemaker, run } }) {
    const seed = run?.seed ?? (codemaker.kind === 'secret' && codemaker.seed);
    return seed && `[${seed}]`;
  },
  // Without brackets, 3-5 is a date.
  Level: ({ game: { exercise } }) => exercise && `[${exercise.level}]`,
  Stars: ({ game }) => game.exercise && starsOf(game),
  Score: ({ game }) => isRun(game) && runScore(game),
  Players: ({ game }) => playersOf(game),
};

/** Spreadsheets in some countries split cells at a semicolon or a tab, so those are quoted too. */
const FORMAT: Options = { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ };

/** The byte-order mark tells Excel that the file is UTF-8. */
export const csvHeading = (): string => stringify([Object.keys(COLUMNS)], { ...FORMAT, bom: true });

export function csvLines(records: readonly GameRecord[]): string {
  const cellsOf = (record: GameRecord): CsvCell[] =>
    Object.values(COLUMNS).map((cell) => cell(record));
  return stringify(records.map(cellsOf), FORMAT);
}
