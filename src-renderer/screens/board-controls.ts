import * as drafts from '../../src-shared/engine/draft';
import { wrap } from '../../src-shared/numbers';
import type { Direction } from '../../src-shared/profile/settings';
import { tell } from '../bridge';
import type { Intent } from '../input/intent';
import { useFeedbackStore } from '../stores/feedback';
import { useGameStore } from '../stores/game';
import { useNavigationStore } from '../stores/navigation';
import { endChoices, submitsItself } from './board';
import { menuPage } from './menu-page';
import { codeText } from './text';

/** Fire pressed this soon after a guess is a stray or a habit, not a decision. */
const FIRE_GUARD_MS = 700;

const isStrayFire = (): boolean => performance.now() - useGameStore().movedAt < FIRE_GUARD_MS;

function edit(draft: drafts.Draft): void {
  useGameStore().edit(draft);
  useFeedbackStore().play({ kind: 'key' });
}

function refuse(reason: string): void {
  useGameStore().message = reason;
  useFeedbackStore().play({ kind: 'refuse' });
  useFeedbackStore().announce(reason);
}

function reportLastRow(): void {
  const { rows, status, game } = useGameStore();
  const row = rows.at(-1);
  if (!row) return;
  const ending = {
    playing: '',
    won: ' You cracked it!',
    lost: ` Out of tries. The code was ${codeText(game.codemaker.secret)}.`,
  }[status];
  const feedback = useFeedbackStore();
  feedback.play({ kind: 'marks', score: row, pegs: game.rules.pegs, status });
  feedback.announce(
    `Row ${rows.length}: ${codeText(row.guess)}. ${row.exact} exact, ${row.near} near.${ending}`,
  );
}

function submit(): void {
  const { makeMove, draft } = useGameStore();
  if (drafts.isBlank(draft) && isStrayFire()) return;
  const refusal = makeMove({ kind: 'guess', code: drafts.filledSlots(draft) });
  if (refusal) refuse(refusal);
  else reportLastRow();
}

function type(symbol: number): void {
  const { draft, game } = useGameStore();
  if (symbol > game.rules.symbols) {
    // Where 0 is no symbol it erases, as on the Spectrum's own key. Other digits do nothing.
    if (symbol === 10) edit(drafts.erase(draft));
    return;
  }
  const typed = drafts.typeSymbol(draft, symbol);
  edit(typed);
  if (submitsItself() && drafts.isFull(typed) && !drafts.isFull(draft)) submit();
}

function move(direction: Direction): void {
  const { draft, game } = useGameStore();
  if (direction === 'up' || direction === 'down') {
    edit(drafts.stepSymbol(draft, direction === 'up' ? 1 : -1, game.rules.symbols));
    return;
  }
  const moved = drafts.placeCursor(draft, draft.cursor + (direction === 'right' ? 1 : -1));
  if (moved.cursor !== draft.cursor) edit(moved);
}

function controlEntry(intent: Intent): void {
  const { draft, rows } = useGameStore();
  const lastRow = rows.at(-1);
  if (intent.kind === 'symbol') type(intent.symbol);
  else if (intent.kind === 'move') move(intent.direction);
  else if (intent.kind === 'fire') submit();
  else if (intent.kind === 'erase') edit(drafts.erase(draft));
  else if (intent.kind === 'repeat' && lastRow) edit(drafts.draftOf(lastRow.guess));
  else if (intent.kind === 'slot' && intent.slot === draft.cursor) move('up');
  else if (intent.kind === 'slot') edit(drafts.placeCursor(draft, intent.slot));
}

function controlEnding(intent: Intent): void {
  const store = useGameStore();
  const choices = endChoices();
  if (intent.kind === 'again') store.startNew();
  else if (intent.kind === 'exit') tell('quit', null);
  else if (intent.kind === 'select') store.choice = intent.index;
  else if (intent.kind === 'move' && !intent.repeated) {
    const step = { left: -1, right: 1, up: 0, down: 0 }[intent.direction];
    store.choice = wrap(store.choice + step, choices.length);
  } else if (!isStrayFire()) {
    if (intent.kind === 'fire') choices[store.choice]?.choose();
    if (intent.kind === 'choose') choices[intent.index]?.choose();
  }
}

export function controlBoard(intent: Intent): void {
  if (intent.kind === 'menu') useNavigationStore().open(menuPage);
  else if (useGameStore().status === 'playing') controlEntry(intent);
  else controlEnding(intent);
}
