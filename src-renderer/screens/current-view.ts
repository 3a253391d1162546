import { useNavigationStore } from '../stores/navigation';
import { usePowerStore } from '../stores/power';
import { boardView } from './board/board-view';
import type { Page } from './page';
import { pagePrompt } from './prompts';
import type { PageView, View } from '../model/view';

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

export function currentView(): View {
  const { state } = usePowerStore();
  if (state !== 'on') return { kind: state === 'off' ? 'off' : 'boot' };
  const { page, selected } = useNavigationStore();
  return page ? pageView(page, selected) : boardView();
}
