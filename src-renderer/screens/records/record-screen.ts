import { shallowRef } from 'vue';
import { revealedCode, rowsToShow, statusOf, type Board } from '../../../src-shared/engine/board';
import type { Game } from '../../../src-shared/games/game';
import { retryOf } from '../../../src-shared/games/modes';
import type { GameRecord } from '../../../src-shared/profile/record';
import { codeText } from '../../../src-shared/signs';
import { machineById } from '../../machines';
import { MODE_LOOKS } from '../../model/mode-looks';
import type { PastRow } from '../../model/records-view';
import { say } from '../../model/say';
import { MASKED, NO_MARK, scoreText } from '../../model/text';
import { twoColumns } from '../page/columns';
import { backItem, choice, copyItems, onOff, rowPages } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Presenter } from '../presenter';
import { reviewItems } from '../review/review-screens';
import type { Item, Screen } from '../screen';
import { offerGame, type StartNeeds } from '../starting/offer-game';
import { codeName, duration } from '../words';

const DATE_FORMAT: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short', year: 'numeric' };

export const dateOf = ({ finishedAt }: GameRecord): string =>
  say.format.date(Date.parse(finishedAt), DATE_FORMAT);

/** With no year. */
export const shortDateOf = ({ finishedAt }: GameRecord): string =>
  say.format.date(Date.parse(finishedAt), { ...DATE_FORMAT, year: undefined });

/** What follows a result that the unaided statistics leave out. */
export function caveatsOf({ practice, assisted }: Game): string[] {
  if (practice) return [say.records.history.practice];
  return assisted ? [say.records.history.assisted] : [];
}

function summaryOf(record: GameRecord, { outcome }: Presenter): Record<'date' | 'result', string> {
  const { game, machine, elapsedMs } = record;
  const time = elapsedMs === undefined ? [] : [duration(elapsedMs)];
  return {
    date: `${dateOf(record)}, ${machineById(machine).name}`,
    result: [outcome(), ...time, ...caveatsOf(game)].join(', '),
  };
}

const rowsOn = (board: Board): PastRow[] =>
  rowsToShow(board).map((row, index) => ({
    number: String(index + 1),
    code: row.guess,
    marks: scoreText(row) || NO_MARK,
  }));

/** The code has a line of its own only if no row found it. */
function secretRows(board: Board): PastRow[] {
  const code = revealedCode(board);
  return code && statusOf(board) !== 'won'
    ? [{ number: '', code, marks: say.records.history.code }]
    : [];
}

/** Covers the code wherever it stands, which includes a winning row. */
function withCodeCovered(row: PastRow, board: Board): PastRow {
  const secret = revealedCode(board);
  return secret && row.code && codeText(row.code) === codeText(secret)
    ? { ...row, code: null }
    : row;
}

function tableLine({ number, code, marks }: PastRow, slots: number): string[] {
  const symbols = code ? codeText(code) : MASKED.repeat(slots);
  return number
    ? [say.records.history.row({ row: Number(number) }), `${symbols}  ${marks}`]
    : [marks, symbols];
}

/** In a grid, an item shows its value only as a cell. */
const withValue = (item: Item): Item =>
  item.value ? { ...item, cells: [item.label, item.value] } : item;

/** One game from the history. */
export function recordScreen(context: StartNeeds, record: GameRecord): Screen {
  const { game } = record;
  const { board } = game;
  const slots = board.rules.pegs;
  const pages = rowPages(rowsOn(board));
  const code = codeName(game);
  const retry = retryOf(context.randomText(), game);
  const copyItem = copyItems(context);
  // A retry is no test once the code has been seen.
  const isShown = shallowRef(!retry);
  const retryItems = (again: Game): Item[] => [
    choice('retry-as-practice', () => offerGame(context, again)),
    onOff('show-code', isShown.value, (on) => (isShown.value = on)),
  ];
  function copyCodeItem(copyable: string): Item {
    const item = copyItem({ id: 'copy-it', label: say.records.history.copyGameCode }, copyable);
    return { ...item, note: item.note === '' ? copyable : item.note };
  }
  return pageScreen(context, () => {
    const rows = [...pages.shown(), ...secretRows(board)].map((row) =>
      isShown.value ? row : withCodeCovered(row, board),
    );
    const { date, result } = summaryOf(record, context.present(game));
    const items = [
      ...pages.items(),
      ...reviewItems(context, game),
      ...(retry ? retryItems(retry) : []),
      ...(code ? [copyCodeItem(code)] : []),
    ];
    return {
      name: 'record',
      title: context.present(game).title,
      emblem: MODE_LOOKS[game.mode].emblem,
      theme: MODE_LOOKS[game.mode].under,
      exhibit: { kind: 'past-game', date, result, slots, rows },
      blocks: [
        text(`${date}\n${result}`),
        { kind: 'table', rows: rows.map((row) => tableLine(row, slots)) },
      ],
      items: [...twoColumns(items.map(withValue)), backItem(context)],
    };
  });
}
