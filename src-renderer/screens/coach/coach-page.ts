import { isFull } from '../../../src-shared/engine/draft';
import { aidProblem } from '../../../src-shared/modes/help';
import { range } from '../../../src-shared/numbers';
import type { GameAction } from '../../../src-shared/play/actions';
import { purposeOf } from '../../../src-shared/play/purpose';
import { symbolText } from '../../model/text';
import { useGameStore } from '../../stores/game';
import { useNavigationStore } from '../../stores/navigation';
import { backItem, link, onOff } from '../items';
import { text, type Item, type Page } from '../page';
import { openFitting, openHint } from './hint-pages';
import { openNotes } from './notes-page';
import { canReview, openReview } from './review-pages';

function actAndClose(action: GameAction): void {
  useGameStore().act(action);
  useNavigationStore().close();
}

const takeBackRow = (): void => actAndClose({ kind: 'take-back' });
const setWarnings = (warns: boolean): void =>
  void useGameStore().act({ kind: 'set-warnings', warns });

function aids(): Item[] {
  const { game, session } = useGameStore();
  return [
    { label: 'Hint', note: 'A clue, then the best guess.', choose: openHint },
    { label: 'Codes that fit', note: 'How many are still possible.', choose: openFitting },
    { ...onOff('Warnings', session.warns, setWarnings), note: 'When a guess ignores a row.' },
    ...(game.moves.length > 0 ? [{ label: 'Take back the last row', choose: takeBackRow }] : []),
  ];
}

function fillPage(): Page {
  const store = useGameStore();
  const fill = (symbol: number) => (): void => actAndClose({ kind: 'fill', symbol });
  return {
    screen: 'fill',
    title: 'Fill the row',
    items: [
      ...range(store.game.rules.symbols).map((index) => ({
        label: `Fill with ${symbolText(index + 1)}`,
        choose: fill(index + 1),
      })),
      backItem(),
    ],
  };
}

/** These tell the player nothing, so they are always allowed. */
function tools(): Item[] {
  const store = useGameStore();
  const last = store.rows.at(-1);
  const repeat = (): void => actAndClose({ kind: 'repeat-row' });
  const free = 'Does not count as help.';
  return [
    { label: 'Notes', note: free, choose: openNotes },
    ...(isFull(store.draft) ? [] : [link('Fill the empty slots', fillPage, free)]),
    ...(last ? [{ label: 'Repeat the last row', note: free, choose: repeat }] : []),
  ];
}

export function coachPage(): Page {
  const { game, status } = useGameStore();
  const problem = aidProblem(game);
  const standing = game.assisted
    ? 'This game counts as assisted.'
    : 'Help marks a game as assisted.';
  return {
    screen: 'coach',
    title: 'Coach',
    blocks: [text(problem ?? standing, 'quiet')],
    items: [
      ...(problem ? [] : aids()),
      ...(status === 'playing' && purposeOf(game) === 'guess' ? tools() : []),
      ...(canReview(game) ? [{ label: 'Review this game', choose: () => openReview(game) }] : []),
      backItem(),
    ],
  };
}
