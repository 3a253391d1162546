// The history for a spreadsheet, which reads as a number, a date or a formula whatever looks like one.
import { codeToText, type Code } from '../engine/code';
import { guessCount, rowsOf, statusOf } from '../engine/game';
import { gameCodeOf } from '../engine/game-code';
import { variantOf } from '../engine/rules';
import type { GameRecord } from './record';

/** In brackets a code is text everywhere, and keeps a leading 0. */
const codeCell = (code: Code): string => `[${codeToText(code)}]`;
const yesNo = (flag = false): string => (flag ? 'yes' : 'no');

function resultOf({ game }: GameRecord): string {
  return game.moves.at(-1)?.kind === 'resign' ? 'given up' : statusOf(game);
}

const COLUMNS: Record<string, (record: GameRecord) => string | number | null | undefined | false> =
  {
    'Finished (UTC)': ({ finishedAt }) => finishedAt.slice(0, 19).replace('T', ' '),
    Mode: ({ game }) => game.mode,
    Board: ({ game }) => variantOf(game.rules),
    Machine: ({ machine }) => machine,
    Result: resultOf,
    Guesses: ({ game }) => guessCount(game),
    Seconds: ({ elapsedMs }) => elapsedMs !== undefined && Math.round(elapsedMs / 1000),
    Assisted: ({ game }) => yesNo(game.assisted),
    Practice: ({ game }) => yesNo(game.practice),
    Pegs: ({ game }) => game.rules.pegs,
    Symbols: ({ game }) => game.rules.symbols,
    Repeats: ({ game }) => yesNo(game.rules.repeats),
    Tries: ({ game }) => game.rules.tries,
    Strict: ({ game }) => yesNo(game.rules.strict),
    Day: ({ game }) => game.day,
    Secret: ({ game: { codemaker } }) => codemaker.kind === 'secret' && codeCell(codemaker.secret),
    'Rows (exact-near)': ({ game }) =>
      rowsOf(game)
        .map(({ guess, exact, near }) => `${codeCell(guess)} ${exact}-${near}`)
        .join(' '),
    'Game code': ({ game }) => gameCodeOf(game)?.replace(/^/, '#'),
    Seed: ({ game: { codemaker } }) =>
      codemaker.kind === 'secret' && codemaker.seed && `[${codemaker.seed}]`,
  };

function line(cells: (string | number | null | undefined | false)[]): string {
  const texts = cells.map((cell) => (cell === false ? '' : String(cell ?? '')));
  return `${texts.map((text) => (/[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text)).join()}\r\n`;
}

/** The byte-order mark tells Excel that the file is UTF-8. */
export const CSV_HEADING = `\uFEFF${line(Object.keys(COLUMNS))}`;

export const csvLine = (record: GameRecord): string =>
  line(Object.values(COLUMNS).map((cell) => cell(record)));
