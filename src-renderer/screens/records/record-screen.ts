import { shallowRef } from 'vue';
import { revealedCode, rowsToShow, type Board } from '../../../src-shared/engine/board';
import type { Game } from '../../../src-shared/games/game';
import { retryOf } from '../../../src-shared/games/modes';
import type { GameRecord } from '../../../src-shared/profile/record';
import { codeText } from '../../../src-shared/signs';
import { machineById } from '../../machines';
import { MODE_WORDS } from '../../model/mode-words';
import { MASKED } from '../../model/text';
import { backItem, choice, copyItems, onOff, rowPages } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Presenter } from '../presenter';
import { reviewItems } from '../review/review-screens';
import type { Item, Screen } from '../screen';
import { offerGame, type StartNeeds } from '../starting/offer-game';
import { codeName, duration, rowText } from '../words';

const DATE_FORMAT: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short', year: 'numeric' };

export const dateOf = ({ finishedAt }: GameRecord): string =>
  new Date(finishedAt).toLocaleDateString('en-GB', DATE_FORMAT);

/** With no year. */
export const shortDateOf = ({ finishedAt }: GameRecord): string =>
  new Date(finishedAt).toLocaleDateString('en-GB', { ...DATE_FORMAT, year: undefined });

/** What follows a result that the unaided statistics leave out. */
export const caveatOf = (game: Game): string =>
  game.practice ? ', practice' : game.assisted ? ', assisted' : '';

type TableLine = readonly [name: string, content: string];

function summaryOf(record: GameRecord, { outcome }: Presenter): string {
  const { game, machine, elapsedMs } = record;
  const time = elapsedMs === undefined ? '' : `, ${duration(elapsedMs)}`;
  return `${dateOf(record)}, ${machineById(machine).name}\n${outcome()}${time}${caveatOf(game)}`;
}

const rowLines = (board: Board): TableLine[] =>
  rowsToShow(board).map((row, index) => [`Row ${index + 1}`, rowText(row)]);

function secretLines(board: Board): TableLine[] {
  const secret = revealedCode(board);
  return secret ? [['Code', codeText(secret)]] : [];
}

/** Covers the code wherever it stands, which includes a winning row. */
function withCodeCovered(words: string, board: Board): string {
  const secret = revealedCode(board);
  return secret ? words.replaceAll(codeText(secret), MASKED.repeat(secret.length)) : words;
}

/** One game from the history. */
export function recordScreen(context: StartNeeds, record: GameRecord): Screen {
  const { game } = record;
  const rows = rowPages(rowLines(game.board));
  const code = codeName(game);
  const retry = retryOf(context.randomText(), game);
  const copyItem = copyItems(context);
  // A retry is no test once the code has been seen.
  const isShown = shallowRef(!retry);
  const lines = (): TableLine[] =>
    [...rows.shown(), ...secretLines(game.board)].map(([name, content]) => [
      name,
      isShown.value ? content : withCodeCovered(content, game.board),
    ]);
  const retryItems = (again: Game): Item[] => [
    choice('retry-as-practice', () => offerGame(context, again)),
    onOff('show-code', isShown.value, (on) => (isShown.value = on)),
  ];
  return pageScreen(context, () => ({
    name: 'record',
    title: context.present(game).title,
    emblem: MODE_WORDS[game.mode].emblem,
    blocks: [
      text(summaryOf(record, context.present(game)), 'quiet'),
      { kind: 'table', rows: lines() },
    ],
    items: [
      ...rows.items(),
      ...reviewItems(context, game),
      ...(retry ? retryItems(retry) : []),
      ...(code ? [copyItem({ id: 'copy-it', label: `Copy game code ${code}` }, code)] : []),
      backItem(context),
    ],
  }));
}
