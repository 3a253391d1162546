// Putting a game on the board, without giving another up unasked.
import type { Game, Setup } from '../../../src-shared/games/game';
import { setupOf } from '../../../src-shared/games/modes';
import { asPractice } from '../../../src-shared/games/practice';
import type { BoardMessage } from '../../../src-shared/play/board-message';
import { savedGameIn, unfinishedTwinsOf, type Mistake } from '../../../src-shared/play/play-state';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { slotFor, type GameSource } from '../../../src-shared/play/slot-choice';
import { hasToldOfCode } from '../../../src-shared/play/stakes';
import { say } from '../../model/say';
import type { ChoiceName } from '../choices';
import type { Needs } from '../context';
import { choice } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item } from '../screen';

export type StartNeeds = PageNeeds<
  'play' | 'present' | 'daily' | 'course' | 'desktop' | 'bridge' | 'today' | 'randomText'
>;

export function resume({ navigation, play }: Needs<'navigation' | 'play'>, saved: SavedGame): void {
  navigation.closeAll();
  play.act({ kind: 'resume', saved });
}

export function resumeItem(
  context: Needs<'navigation' | 'play'>,
  name: ChoiceName,
  saved: SavedGame,
): Item {
  return choice(name, () => resume(context, saved));
}

export function rememberSetup(
  { preferences }: Needs<'preferences'>,
  { mode, ...choices }: Setup,
): void {
  preferences.change({ setups: { ...preferences.current.setups, [mode]: choices } });
}

interface Offer {
  readonly source?: GameSource;
  /** What the board says once the game has begun. */
  readonly message?: BoardMessage;
  /** The mistake that it goes back to, and those that are to follow. */
  readonly mistakes?: readonly Mistake[];
  readonly onBegin?: () => void;
}

/** Begins a game, after asking if that gives one up. */
export function offerGame(context: StartNeeds, dealt: Game, offer: Offer = {}): void {
  const { play, navigation, present } = context;
  const wasSeen = unfinishedTwinsOf(play.state, dealt).some((twin) => hasToldOfCode(twin.game));
  const game = wasSeen ? asPractice(dealt) : dealt;
  const { source = 'dealt', message, mistakes, onBegin } = offer;
  const { saveSlot, inTheWay } = slotFor(play.state, game, source, context.today());

  function begin(): void {
    present(game).onBegin();
    navigation.closeAll();
    play.act({ kind: 'begin', game, saveSlot, graded: source === 'review', mistakes });
    // A game code is one more way to choose a board.
    if (source === 'code' && saveSlot === game.mode) rememberSetup(context, setupOf(game));
    if (message) play.act({ kind: 'tell', message });
    onBegin?.();
  }

  // Going on from one practised mistake to the next drops the first without asking.
  if (!inTheWay || (mistakes && inTheWay.game.id === play.state.drill?.gameId)) {
    begin();
    return;
  }

  const stake = (): string =>
    inTheWay.game.practice ? say.home.giveUp.practice : present(inTheWay.game).stake(saveSlot);
  // A second launch may have put another game in the save slot since this page opened.
  const goBack = (): void => resume(context, savedGameIn(play.state, saveSlot) ?? inTheWay);
  navigation.open(
    pageScreen(context, () => ({
      name: 'confirm',
      title: say.home.giveUp.title,
      blocks: [text(stake())],
      items: [choice('back-to-that-game', goBack), choice('give-up-and-start-another', begin)],
    })),
  );
}
