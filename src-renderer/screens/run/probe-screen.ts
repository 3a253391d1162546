// Using a PEEK or a count, with the rows and the notes still in sight.
import { shallowRef } from 'vue';
import type { Board } from '../../../src-shared/engine/board';
import { digitOf, symbolsOf } from '../../../src-shared/engine/code';
import type { Probe } from '../../../src-shared/engine/fitting';
import { range } from '../../../src-shared/numbers';
import { symbolText } from '../../../src-shared/signs';
import type { NotePlace } from '../../model/notes-view';
import type { ScreenIntent } from '../../model/intent';
import { actOnBoard } from '../coach/coach-screen';
import { symbolAtTurn } from '../game-view/focus';
import { plainBoardView } from '../game-view/plain-board-view';
import { backItem, choice, picker } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { TOOL_NAMES } from './run-words';

const questionOf = (probe: Probe): string =>
  probe.kind === 'peek'
    ? `What is in slot ${probe.slot + 1}?`
    : `How many ${symbolText(probe.symbol)} are there?`;

/** It follows the picker. */
const USE_ITEM = 1;

/** The slot or the symbol, from 1, that was typed, dialled or clicked in the notes. */
function targetNamedBy(
  intent: ScreenIntent,
  board: Board,
  kind: Probe['kind'],
): number | undefined {
  if (intent.kind === 'symbol') return intent.symbol;
  if (kind === 'peek') return intent.kind === 'note' ? (intent.slot ?? 0) + 1 : undefined;
  if (intent.kind === 'dial') return symbolAtTurn(board, intent.turn);
  return intent.kind === 'note' ? intent.symbol : undefined;
}

export function probeScreen(context: PageNeeds<'play' | 'present'>, kind: Probe['kind']): Screen {
  const { active } = context.play.state;
  const { game } = active.saved;
  const { rules } = game.board;

  const slots = range(rules.pegs);
  const targets = kind === 'peek' ? slots.map((slot) => slot + 1) : symbolsOf(rules);
  const target = shallowRef(1);
  const board = { ...plainBoardView(active), ...context.present(game).board(active.saved) };

  const screen = pageScreen(context, () => {
    const [slot, symbol] = [target.value - 1, target.value];
    const probe: Probe = kind === 'peek' ? { kind, slot } : { kind, symbol };
    const pointedAt: NotePlace[] =
      kind === 'peek' ? symbolsOf(rules).map((each) => ({ symbol: each, slot })) : [{ symbol }];
    const use = (): void =>
      actOnBoard(context, { kind: 'by-kind', action: { kind: 'probe', probe } });
    const pick = (next: number): void => void (target.value = next);
    return {
      name: 'tool',
      title: TOOL_NAMES[kind],
      example: { ...board, entry: null, notes: { ...board.notes, pointedAt } },
      blocks: [text(questionOf(probe)), text('It works once, and only on this safe.', 'quiet')],
      items: [
        picker(kind === 'peek' ? 'slot' : 'symbol', targets, target.value, digitOf, pick),
        choice('use-it', use),
        backItem(context),
      ],
    };
  });

  function handle(intent: ScreenIntent): void {
    const named = targetNamedBy(intent, game.board, kind);
    const isNamed = named !== undefined && targets.includes(named);
    if (isNamed) target.value = named;
    const isAgreed = intent.kind === 'fire' && screen.selected() < USE_ITEM;
    screen.handle(isNamed || isAgreed ? { kind: 'select', index: USE_ITEM } : intent);
  }

  return { ...screen, handle };
}
