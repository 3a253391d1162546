import { isUnderWay } from '../../src-shared/engine/game';
import { useGameStore } from '../stores/game';
import { useNavigationStore } from '../stores/navigation';
import { text } from './page';
import { plural } from './text';

/** Starts a new game, after asking if that gives one up. */
export function requestNewGame(seed?: string): void {
  const navigation = useNavigationStore();
  const store = useGameStore();
  const start = (): void => {
    store.startNew(seed);
    navigation.close();
  };
  if (!isUnderWay(store.game)) {
    start();
    return;
  }
  const made = plural(store.rows.length, 'guess', 'guesses');
  navigation.open(() => ({
    screen: 'confirm',
    title: 'Give up?',
    blocks: [text(`You have made ${made} in this game. Starting another counts it as lost.`)],
    items: [
      { label: 'Back to this game', choose: navigation.close },
      { label: 'Give up and start another', choose: start },
    ],
  }));
}
