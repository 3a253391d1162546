// Putting a game on the board, without giving another up unasked.
import { awaitsSigning, isRun } from '../../../src-shared/contests/run';
import type { Game } from '../../../src-shared/engine/game';
import { gameTitle, type SaveSlot } from '../../../src-shared/modes';
import { savedGameIn } from '../../../src-shared/play/play-state';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { slotFor, type GameSource } from '../../../src-shared/play/slot-choice';
import { countsIfGivenUp } from '../../../src-shared/play/stakes';
import { gameInPlay, type Needs } from '../context';
import { text, type Item, type Page, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { codeName } from '../words';

export function resume({ navigation, play }: Needs<'navigation' | 'play'>, saved: SavedGame): void {
  navigation.closeAll();
  play.act({ kind: 'resume', saved });
}

export function resumeItem(
  context: Needs<'navigation' | 'play'>,
  label: string,
  saved: SavedGame,
): Item {
  return { label, choose: () => resume(context, saved) };
}

export function freePads({ preferences }: Needs<'preferences'>): void {
  preferences.change({ duelPads: [null, null] });
}

export function begin(
  context: Needs<'navigation' | 'play' | 'preferences'>,
  game: Game,
  saveSlot: SaveSlot,
  source: GameSource,
): void {
  const { navigation, play } = context;
  // Straight after a duel it is the same two people, with the same pads in their hands.
  if (game.duel && !gameInPlay(context).duel) freePads(context);
  navigation.closeAll();
  play.act({ kind: 'begin', game, saveSlot, graded: source === 'review' });
}

function stakeIn({ game, saveSlot }: SavedGame): string {
  if (game.practice)
    return 'Your practice game is under way. Starting another drops it, at no cost.';
  if (game.exercise)
    return `${gameTitle(game)} is under way. Starting another drops it. Your stars are safe.`;
  if (isRun(game) && awaitsSigning(game))
    return 'Your run is over, but its score has yet to be entered. Starting another leaves it out of the high scores.';
  if (game.run)
    return 'Your run is under way. Starting another ends it, with no place in the high scores.';
  if (game.duel)
    return 'Your duel is under way. Starting another drops it, and it counts for neither side.';
  const name =
    saveSlot === 'friend' ? `The game ${codeName(game)}` : `Your ${gameTitle(game)} game`;
  return countsIfGivenUp(game)
    ? `${name} is under way. Starting another counts it as lost.`
    : `${name} is under way. Starting another drops it, and nothing is recorded.`;
}

interface Offer {
  /** A replay becomes practice, as soon as that is known. */
  readonly isReplay?: Promise<boolean>;
  /** Called once the game is on the board. */
  readonly onBegin?: () => void;
}

/** Begins a game, after asking if that gives one up. */
export function offerGame(
  context: PageNeeds<'play'>,
  game: Game,
  source: GameSource = 'dealt',
  { isReplay, onBegin }: Offer = {},
): void {
  const { play, navigation } = context;
  const { saveSlot, inTheWay } = slotFor(play.state, game, source);
  function beginIt(): void {
    begin(context, game, saveSlot, source);
    onBegin?.();
  }
  if (!inTheWay) {
    beginIt();
    void isReplay?.then((yes) => yes && play.act({ kind: 'mark-practice', gameId: game.id }));
    return;
  }

  let isAsking = true;
  // The table may have changed hands while this page lay under another.
  const goBack = (): void => resume(context, savedGameIn(play.state, saveSlot) ?? inTheWay);
  const giveUp = (): void => {
    if (isAsking) beginIt();
  };
  // Nothing is given up for a game that turns out to be practice.
  const giveUpIfNeeded = (): void => void isReplay?.then((yes) => yes || giveUp());
  const page: Page = {
    name: 'confirm',
    title: 'Give up?',
    blocks: [text(stakeIn(inTheWay))],
    items: [
      { label: 'Back to that game', choose: goBack },
      { label: 'Give up and start another', choose: isReplay ? giveUpIfNeeded : giveUp },
    ],
  };
  const question = { ...pageScreen(context, () => page), onLeave: () => (isAsking = false) };
  navigation.open(question);
  void isReplay?.then((yes) => {
    if (!yes || !isAsking) return;
    navigation.leave(question);
    offerGame(context, { ...game, practice: true });
  });
}
