import { shallowRef } from 'vue';
import { revealedCode, rowsOf, type Game } from '../../../src-shared/engine/game';
import { descriptorOf, gameTitle } from '../../../src-shared/modes';
import { retryOf } from '../../../src-shared/modes/dealing';
import type { GameRecord } from '../../../src-shared/profile/record';
import { codeText } from '../../../src-shared/signs';
import { machineById } from '../../machines';
import { MASKED } from '../../model/text';
import { caveatOf, dateOf, resultOf } from '../game-view/record-words';
import { backItem, copyItems, onOff } from '../page/items';
import { text, type Item, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { rowPages } from '../page/row-pages';
import { reviewItems } from '../review/review-screens';
import type { Screen } from '../screen';
import { offerGame } from '../starting/offer-game';
import { codeName, duration, rowText } from '../words';

export type RecordNeeds = PageNeeds<'play' | 'solver' | 'bridge' | 'randomText'>;

type TableLine = readonly [name: string, content: string];

function summaryOf(record: GameRecord): string {
  const { game, machine, elapsedMs } = record;
  const time = elapsedMs === undefined ? '' : `, ${duration(elapsedMs)}`;
  return `${dateOf(record)}, ${machineById(machine).name}\n${resultOf(game)}${time}${caveatOf(game)}`;
}

const rowLines = (game: Game): TableLine[] =>
  rowsOf(game).map((row, index) => [`Row ${index + 1}`, rowText(row)]);

function secretLines(game: Game): TableLine[] {
  const secret = revealedCode(game);
  return secret ? [['Code', codeText(secret)]] : [];
}

/** Covers the code wherever it stands, which includes a winning row. */
function withCodeCovered(words: string, game: Game): string {
  const secret = revealedCode(game);
  return secret ? words.replaceAll(codeText(secret), MASKED.repeat(secret.length)) : words;
}

/** One game from the history. */
export function recordScreen(context: RecordNeeds, record: GameRecord): Screen {
  const { game } = record;
  const rows = rowPages(rowLines(game));
  const code = codeName(game);
  const retry = retryOf(context.randomText(), game);
  const copyItem = copyItems(context);
  // A retry is no test once the code has been seen.
  const isShown = shallowRef(!retry);
  const lines = (): TableLine[] =>
    [...rows.shown(), ...secretLines(game)].map(([name, content]) => [
      name,
      isShown.value ? content : withCodeCovered(content, game),
    ]);
  const retryItems = (again: Game): Item[] => [
    { label: 'Retry as practice', choose: () => offerGame(context, again) },
    onOff('Show the code', isShown.value, (on) => (isShown.value = on)),
  ];
  return pageScreen(context, () => ({
    name: 'record',
    title: gameTitle(game),
    emblem: descriptorOf(game.mode).emblem,
    blocks: [text(summaryOf(record), 'quiet'), { kind: 'table', rows: lines() }],
    items: [
      ...rows.items(),
      ...reviewItems(context, game),
      ...(retry ? retryItems(retry) : []),
      ...(code ? [copyItem(`Copy game code ${code}`, code)] : []),
      backItem(context),
    ],
  }));
}
