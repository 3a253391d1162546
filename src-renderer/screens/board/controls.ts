import * as drafts from '../../../src-shared/engine/draft';
import { wrap } from '../../../src-shared/numbers';
import { purposeOf, symbolCount } from '../../../src-shared/play/purpose';
import type { Direction } from '../../../src-shared/profile/settings';
import type { Intent } from '../../model/intent';
import { tell } from '../../services/bridge';
import { useFeedbackStore } from '../../stores/feedback';
import { useGameStore } from '../../stores/game';
import { useNavigationStore } from '../../stores/navigation';
import { coachPage } from '../coach/coach-page';
import { menuPage } from '../menu-page';
import { enterMode, playAgain } from '../new-game';
import { endChoices } from './ending';
import { isPeeking, submitsItself } from './entry';
import { isStrayFire, submit } from './submit';

function edit(draft: drafts.Draft, peek = false): void {
  isPeeking.value = peek;
  useNavigationStore().closedAt = -Infinity;
  useGameStore().change({ draft });
  useFeedbackStore().play({ kind: 'key' });
}

function type(symbol: number): void {
  const { draft, game } = useGameStore();
  if (symbol > symbolCount(game)) {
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
    edit(drafts.stepSymbol(draft, direction === 'up' ? 1 : -1, symbolCount(game)), true);
    return;
  }
  const moved = drafts.placeCursor(draft, draft.cursor + (direction === 'right' ? 1 : -1));
  if (moved.cursor !== draft.cursor) edit(moved);
}

function controlEntry(intent: Intent): void {
  const { draft, rows, game } = useGameStore();
  const lastRow = purposeOf(game) === 'guess' ? rows.at(-1) : undefined;
  if (intent.kind === 'symbol') type(intent.symbol);
  else if (intent.kind === 'move') move(intent.direction);
  else if (intent.kind === 'fire') submit();
  else if (intent.kind === 'erase') edit(drafts.erase(draft));
  else if (intent.kind === 'repeat' && lastRow) edit(drafts.draftOf(lastRow.guess));
  else if (intent.kind === 'cursor') edit(drafts.placeCursor(draft, intent.slot));
  else if (intent.kind === 'slot')
    edit(drafts.stepSymbol(drafts.placeCursor(draft, intent.slot), 1, symbolCount(game)), true);
}

function controlEnding(intent: Intent): void {
  const store = useGameStore();
  const choices = endChoices();
  if (intent.kind === 'again') playAgain();
  else if (intent.kind === 'exit') tell('quit', null);
  else if (intent.kind === 'select' && choices[intent.index]) store.choice = intent.index;
  else if (intent.kind === 'move' && !intent.repeated) {
    const step = { left: -1, right: 1, up: 0, down: 0 }[intent.direction];
    store.choice = wrap(store.choice + step, choices.length);
  } else if (!isStrayFire()) {
    if (intent.kind === 'fire') choices[store.choice]?.choose();
    if (intent.kind === 'choose') choices[intent.index]?.choose();
  }
}

export function controlBoard(intent: Intent): void {
  const { status, game } = useGameStore();
  if (intent.kind === 'menu') useNavigationStore().open(menuPage);
  else if (intent.kind === 'coach') useNavigationStore().open(coachPage);
  else if (intent.kind === 'default-mode' && game.mode !== 'classic') enterMode('classic');
  else if (status === 'playing') controlEntry(intent);
  else controlEnding(intent);
}
