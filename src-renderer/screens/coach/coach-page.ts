import { draftOf, fillEmpty, isFull } from '../../../src-shared/engine/draft';
import { aidProblem, takeBack } from '../../../src-shared/modes/help';
import { range } from '../../../src-shared/numbers';
import { purposeOf } from '../../../src-shared/play/purpose';
import { symbolText } from '../../model/text';
import { useFeedbackStore } from '../../stores/feedback';
import { useGameStore } from '../../stores/game';
import { useNavigationStore } from '../../stores/navigation';
import { backItem, link, onOff } from '../items';
import { text, type Item, type Page } from '../page';
import { acceptHelp, openFitting, openHint } from './hint-pages';
import { openNotes } from './notes-page';
import { canReview, openReview } from './review-pages';

function takeBackRow(): void {
  const store = useGameStore();
  const [result, last] = [takeBack(store.game), store.rows.at(-1)];
  useNavigationStore().close();
  if (result.ok && last) store.change({ game: result.value, draft: draftOf(last.guess) });
  useFeedbackStore().say(result.ok ? `Row ${store.rows.length + 1} is taken back.` : result.reason);
}

function setWarnings(warns: boolean): void {
  if (warns) acceptHelp();
  useGameStore().change({ warns });
}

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
  const fill = (symbol: number) => (): void => {
    useNavigationStore().close();
    store.change({ draft: fillEmpty(store.draft, symbol) });
  };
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
  const repeat = (): void => {
    useNavigationStore().close();
    if (last) store.change({ draft: draftOf(last.guess) });
  };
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
