import type { ContestStanding } from '../../../src-shared/contests/standing';
import type { Screen } from '../screen';
import { backItem } from './items';
import type { PageNeeds } from './page';
import { pageScreen } from './page-screen';
import { waitingBlock } from './progress';

/** Waits for the high scores and the tallies, and closes when they come. Leaving it sooner drops them. */
export function standingScreen(
  context: PageNeeds<'bridge' | 'desktop'>,
  title: string,
  onStanding: (standing: ContestStanding) => void,
): Screen {
  let isOpen = true;
  const screen: Screen = {
    ...pageScreen(context, () => ({
      name: 'thinking',
      title,
      blocks: [waitingBlock(context, '')],
      items: [backItem(context)],
    })),
    onLeave: () => (isOpen = false),
  };
  void context.bridge.request('contestStanding', null).then((standing) => {
    if (!isOpen) return;
    context.navigation.leave(screen);
    onStanding(standing);
  });
  return screen;
}
