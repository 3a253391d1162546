import { wrap } from '../../../src-shared/numbers';
import { isJustAfterMove } from '../../../src-shared/play/guards';
import type { ScreenIntent } from '../../model/intent';
import { tell } from '../../services/bridge';
import { useGameStore } from '../../stores/game';
import { useNavigationStore } from '../../stores/navigation';
import { usePreferencesStore } from '../../stores/preferences';
import { coachPage } from '../coach/coach-page';
import { menuPage } from '../menu-page';
import { openClash } from '../modes/clash-pages';
import { enterMode, playAgain } from '../new-game';
import { endChoices } from './ending';
import { rowActionOf } from './row-controls';

function controlEntry(intent: ScreenIntent): void {
  const store = useGameStore();
  const action = rowActionOf(intent, store.game, usePreferencesStore().current);
  for (const event of action ? store.act(action) : []) {
    if (event.kind === 'clashed') openClash(event.clash.rows, event.clash.rowIndices);
  }
}

function controlEnding(intent: ScreenIntent): void {
  const store = useGameStore();
  const choices = endChoices();
  if (intent.kind === 'again') playAgain();
  else if (intent.kind === 'exit') tell('quit', null);
  else if (intent.kind === 'select' && choices[intent.index]) store.choice = intent.index;
  else if (intent.kind === 'move' && !intent.repeated) {
    const step = { left: -1, right: 1, up: 0, down: 0 }[intent.direction];
    store.choice = wrap(store.choice + step, choices.length);
  } else if (!isJustAfterMove(store.state.hand, performance.now())) {
    if (intent.kind === 'fire') choices[store.choice]?.choose();
    if (intent.kind === 'choose') choices[intent.index]?.choose();
  }
}

export function controlBoard(intent: ScreenIntent): void {
  const { status, game } = useGameStore();
  if (intent.kind === 'menu') useNavigationStore().open(menuPage);
  else if (intent.kind === 'coach') useNavigationStore().open(coachPage);
  else if (intent.kind === 'default-mode' && game.mode !== 'classic') enterMode('classic');
  else if (status === 'playing') controlEntry(intent);
  else controlEnding(intent);
}
