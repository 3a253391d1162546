import { shareText } from '../../../src-shared/engine/daily';
import { tell } from '../../services/bridge';
import { useGameStore } from '../../stores/game';
import { useNavigationStore } from '../../stores/navigation';
import { canReview, openReview } from '../coach/review-pages';
import { menuPage } from '../menu-page';
import { playAgain } from '../new-game';

export interface Choice {
  readonly label: string;
  readonly choose: () => void;
}

function share(): void {
  tell('copy', shareText(useGameStore().game));
  useGameStore().act({ kind: 'remark', remark: { kind: 'result-copied' } });
}

/** What a finished game offers. Together they fit one line of 30 characters. */
export function endChoices(): Choice[] {
  const { game } = useGameStore();
  const isDaily = game.mode === 'daily';
  return [
    { label: isDaily ? 'Play on' : 'Play again', choose: playAgain },
    ...(isDaily ? [{ label: 'Copy', choose: share }] : []),
    ...(canReview(game) ? [{ label: 'Review', choose: () => openReview(game) }] : []),
    { label: 'Menu', choose: () => useNavigationStore().open(menuPage) },
    { label: 'Exit', choose: () => tell('quit', null) },
  ];
}
