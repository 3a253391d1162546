import type { BoardView, PageView, View } from '../model/view';
import { useDailyStore } from '../stores/daily';
import { useDesktopStore } from '../stores/desktop';
import { useGameStore } from '../stores/game';
import { useNavigationStore } from '../stores/navigation';
import { usePowerStore } from '../stores/power';
import { usePreferencesStore } from '../stores/preferences';
import { boardView } from './board/board-view';
import { endChoices } from './board/ending';
import { submitsWhenFull } from './board/row-controls';
import { unfinished } from './new-game';
import { SAVE_PROBLEMS } from './notice-page';
import type { Page } from './page';
import { currentControls, pagePrompt } from './prompts';

export function pageView({ screen, title, blocks = [], items }: Page, selected: number): PageView {
  return {
    kind: 'page',
    screen,
    title,
    blocks,
    items: items.map(({ label, value, adjust }) => ({ label, value, adjustable: Boolean(adjust) })),
    selected,
    note: items[selected]?.note ?? '',
    prompt: pagePrompt(),
  };
}

export function liveBoardView(): BoardView {
  const { state, game, status, choice } = useGameStore();
  const { standing } = useDailyStore();
  const { problem } = useDesktopStore().storage;
  const isWaiting = standing !== null && !standing.game && !unfinished('daily', standing.day);
  return boardView(state.hand, {
    controls: currentControls(),
    submitsWhenFull: submitsWhenFull(game, usePreferencesStore().current),
    aside: isWaiting && !state.hasMoved ? "Today's daily is unplayed." : '',
    warning: problem ? `Not saving: ${SAVE_PROBLEMS[problem]}` : '',
    choices: status === 'playing' ? [] : endChoices().map(({ label }) => label),
    selected: choice,
  });
}

export function currentView(): View {
  const { state } = usePowerStore();
  if (state !== 'on') return { kind: state === 'off' ? 'off' : 'boot' };
  const { page, selected } = useNavigationStore();
  return page ? pageView(page, selected) : liveBoardView();
}
