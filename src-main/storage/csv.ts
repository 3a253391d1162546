// The history for a spreadsheet, which reads as a number, a date or a formula whatever looks like one.
import { stringify, type Options } from 'csv-stringify/sync';
import { rowsToShow, secretOf, seedOf } from '../../src-shared/engine/board';
import { codeToText } from '../../src-shared/engine/code';
import { variantOf } from '../../src-shared/engine/offers';
import { marksToText } from '../../src-shared/engine/score';
import type { Details } from '../../src-shared/games/kind-rules';
import { gameCodeOf, kindOf } from '../../src-shared/games/kinds';
import type { GameRecord } from '../../src-shared/profile/record';

/** In brackets a cell is text everywhere: a code keeps a leading 0, 3-5 is no date, and =A1 is no formula. */
const asText = (text: string | undefined): string | undefined => text && `[${text}]`;

const yesNo = (flag = false): string => (flag ? 'yes' : 'no');

/** False and undefined leave a cell empty. */
type CsvCell = string | number | false | undefined;

type CsvColumn = (record: GameRecord, details: Details) => CsvCell;

const COLUMNS: Record<string, CsvColumn> = {
  'Finished (UTC)': ({ finishedAt }) => finishedAt.slice(0, 19).replace('T', ' '),
  Mode: ({ game }) => game.mode,
  Board: ({ game }) => variantOf(game.board.rules),
  Machine: ({ machine }) => machine,
  Result: ({ game }, { winner }) =>
    winner ? `${asText(winner)} won` : kindOf(game).endingOf(game).result.replace('-', ' '),
  Guesses: ({ game }) => kindOf(game).endingOf(game).guesses,
  Seconds: ({ elapsedMs }) => elapsedMs !== undefined && Math.round(elapsedMs / 1000),
  Assisted: ({ game }) => yesNo(game.assisted),
  Practice: ({ game }) => yesNo(game.practice),
  Pegs: ({ game }) => game.board.rules.pegs,
  Symbols: ({ game }) => game.board.rules.symbols,
  Repeats: ({ game }) => yesNo(game.board.rules.repeats),
  Tries: ({ game }) => game.board.tries,
  Strict: ({ game }) => yesNo(game.board.rules.locks.includes('strict')),
  Day: (_, { day }) => day,
  Secret: ({ game }) => asText(codeToText(secretOf(game.board) ?? [])),
  'Rows (exact-near)': ({ game }) =>
    rowsToShow(game.board)
      .map((row) => `[${codeToText(row.guess)}] ${marksToText(row).replaceAll(',', '-')}`.trim())
      .join(' '),
  'Game code': ({ game }) => gameCodeOf(game)?.replace(/^/, '#'),
  Seed: ({ game: { board } }, { seed }) => asText(seed ?? seedOf(board)),
  Level: (_, { level }) => asText(level),
  Stars: (_, { stars }) => stars,
  Score: (_, { score }) => score,
  Players: (_, { players = [] }) =>
    players.map(({ name, total }) => [asText(name), total].join(' ').trim()).join(' '),
  Locks: ({ game }) => game.board.rules.locks.join(' '),
};

/** Spreadsheets in some countries split cells at a semicolon or a tab, so those are quoted too. */
const FORMAT: Options = { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ };

/** The byte-order mark tells Excel that the file is UTF-8. */
export const csvHeading = (): string => stringify([Object.keys(COLUMNS)], { ...FORMAT, bom: true });

export function csvLines(records: readonly GameRecord[]): string {
  function cellsOf(record: GameRecord): CsvCell[] {
    const details = kindOf(record.game).detailsOf(record.game);
    return Object.values(COLUMNS).map((cell) => cell(record, details));
  }
  return stringify(records.map(cellsOf), FORMAT);
}
