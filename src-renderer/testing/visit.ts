import { codeFromText } from '../../src-shared/engine/code';
import { boardScreen } from '../screens/board/board-screen';

/** Opens a screen over the board, and works whatever is on top as a player would. */
export function visit(context, screenOf) {
  const { navigation, stack } = context;
  if (screenOf !== boardScreen) navigation.open(boardScreen(context));
  navigation.open(screenOf(context));

  const top = () => stack.value.at(-1);
  const indexOf = (label) => {
    const view = top().view();
    const labels = view.kind === 'board' ? view.choices : view.items.map((item) => item.label);
    const index = labels.findIndex((each) => each.startsWith(label));
    if (index < 0) throw new Error(`No item "${label}" among: ${labels.join(', ')}`);
    return index;
  };
  return {
    top,
    view: () => top().view(),
    name: () => top().view().name ?? 'board',
    labels: () =>
      top()
        .view()
        .items.map(({ label }) => label),
    valueOf: (label) => top().view().items[indexOf(label)].value,
    words: () =>
      top()
        .view()
        .blocks.flatMap((block) => block.text ?? block.rows?.map((row) => row.join(' ')) ?? [])
        .join('\n'),
    send: (...intents) => intents.forEach((intent) => top().handle(intent)),
    type: (digits) =>
      codeFromText(digits).forEach((symbol) => top().handle({ kind: 'symbol', symbol })),
    choose: (...labels) =>
      labels.forEach((label) => top().handle({ kind: 'choose', index: indexOf(label) })),
    adjust: (label, step) => top().handle({ kind: 'adjust', index: indexOf(label), step }),
  };
}
