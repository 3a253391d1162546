import { codeFromText } from '../../src-shared/engine/code';
import type { ScreenIntent } from '../model/intent';
import { boardScreen } from '../screens/board/board-screen';
import type { Screen } from '../screens/screen';
import type { TestContext } from './context';
import { asPage, indexOfLabel, nameOf, wordsOn } from './reading';

export type Visit = ReturnType<typeof visit>;

/** Opens a screen over the board, and works whatever is on top as a player would. */
export function visit(context: TestContext, screenOf: (context: TestContext) => Screen) {
  const { navigation, stack } = context;
  const board = boardScreen(context);
  navigation.open(board);
  if (screenOf !== boardScreen) navigation.open(screenOf(context));

  const top = (): Screen => stack.value.at(-1) ?? board;
  const view = () => top().view();
  const indexOf = (label: string) => indexOfLabel(view(), label);
  return {
    top,
    view,
    name: () => nameOf(view()),
    labels: () => asPage(view()).items.map(({ label }) => label),
    valueOf: (label: string) => asPage(view()).items[indexOf(label)]?.value,
    words: () => wordsOn(view()),
    send: (...intents: ScreenIntent[]) => intents.forEach((intent) => top().handle(intent)),
    type: (digits: string) =>
      codeFromText(digits).forEach((symbol) => top().handle({ kind: 'symbol', symbol })),
    choose: (...labels: string[]) =>
      labels.forEach((label) => top().handle({ kind: 'choose', index: indexOf(label) })),
    adjust: (label: string, step: 1 | -1) =>
      top().handle({ kind: 'adjust', index: indexOf(label), step }),
  };
}
