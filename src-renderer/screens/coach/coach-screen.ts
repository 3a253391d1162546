import type { Game } from '../../../src-shared/engine/game';
import { aidRefusalIn, helpRefusalIn } from '../../../src-shared/modes/coach-help';
import { isBlankGrid } from '../../../src-shared/play/note-grid';
import { canUnmark } from '../../../src-shared/play/unmark';
import type { SlotFact } from '../../../src-shared/reasoning/facts';
import { evidenceOf } from '../../../src-shared/solver/position';
import { gameInPlay } from '../context';
import { backItem, onOff } from '../page/items';
import { text, type Item, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { thinkingScreen } from '../page/thinking-screen';
import { reviewItems } from '../review/review-screens';
import type { Screen } from '../screen';
import { actOnBoard } from './act-on-board';
import { fittingScreen } from './fitting-screen';
import { keepNotesItem } from './keep-notes-item';

type CoachNeeds = PageNeeds<'play' | 'solver' | 'randomText'>;

const bestGuessScreen = (context: CoachNeeds): Screen =>
  thinkingScreen(
    context,
    'Best guess',
    'bestGuess',
    evidenceOf(gameInPlay(context)),
    (suggestion) => actOnBoard(context, { kind: 'suggest', suggestion }),
  );

/** The notes that rested on the row go with it, or the next hint would call them wrong. */
function takeBack(context: CoachNeeds): void {
  const { saved } = context.play.state.active;
  const withdrawing = (withdrawn: readonly SlotFact[]): void =>
    actOnBoard(context, { kind: 'take-back', withdrawn });
  if (isBlankGrid(saved)) withdrawing([]);
  else
    context.navigation.open(
      thinkingScreen(context, 'Take back', 'restingOnLastRow', evidenceOf(saved.game), withdrawing),
    );
}

/** The page opens on its second item, which puts each of the first three within one move. */
const OPENS_ON = 1;

const hintItem = (context: CoachNeeds): Item => ({
  label: 'Hint',
  note: 'The next step, and its reason.',
  choose: () => actOnBoard(context, { kind: 'ask-hint' }),
});

function costOfHelp({ assisted, exercise }: Game): string {
  if (exercise) return 'Hints cost one star, however many you take.';
  return assisted ? 'This game counts as assisted.' : 'Help marks a game as assisted.';
}

function aids(context: CoachNeeds): Item[] {
  const { play, navigation } = context;
  const { game, warns } = play.state.active.saved;
  const setWarnings = (on: boolean): void => void play.act({ kind: 'set-warnings', warns: on });
  const aidLink = (
    label: string,
    screenOf: (context: CoachNeeds) => Screen,
    note: string,
  ): Item => ({
    label,
    note,
    choose() {
      play.act({ kind: 'accept-help' });
      navigation.open(screenOf(context));
    },
  });
  const takeBackItem: Item = {
    label: 'Take back the last row',
    choose: () => takeBack(context),
  };

  return [
    { ...onOff('Warnings', warns, setWarnings), note: 'When a guess ignores a row.' },
    aidLink('Codes that fit', fittingScreen, 'How many are still possible.'),
    ...(game.moves.length > 0 ? [takeBackItem] : []),
    hintItem(context),
    aidLink('Show the best guess', bestGuessScreen, 'It goes in the row, unplayed.'),
    keepNotesItem(context.preferences),
  ];
}

export function coachScreen(context: CoachNeeds): Screen {
  const unmarkItem: Item = {
    label: 'Take back the last marks',
    choose: () => actOnBoard(context, { kind: 'unmark' }),
  };
  const screen = pageScreen(context, () => {
    const game = gameInPlay(context);
    const problem = helpRefusalIn(game);
    const offered = (): Item[] => (aidRefusalIn(game) ? [hintItem(context)] : aids(context));
    return {
      name: 'coach',
      title: 'Coach',
      emblem: 'bulb',
      blocks: [text(problem ?? costOfHelp(game), 'quiet')],
      items: [
        ...(problem ? [] : offered()),
        ...(canUnmark(game) ? [unmarkItem] : []),
        ...reviewItems(context, game, 'Review this game'),
        backItem(context),
      ],
    };
  });
  if (!aidRefusalIn(gameInPlay(context))) screen.select(OPENS_ON);
  return screen;
}
