// The way into each mode, and what is under way there.
import { MODES, type Mode } from '../../../src-shared/mode-ids';
import { descriptorOf, gameTitle } from '../../../src-shared/modes';
import type { Shelf } from '../../../src-shared/modes/descriptor';
import { unfinishedGames, unfinishedIn } from '../../../src-shared/play/play-state';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { holdsWork } from '../../../src-shared/play/stakes';
import type { Context } from '../context';
import { courseScreen } from '../course/course-screen';
import { courseProgress } from '../course/course-words';
import { dailyScreen } from '../daily/daily-screen';
import { dailyProgress, todaysStanding } from '../daily/daily-words';
import { duelScreen } from '../duel/duel-screen';
import type { Item } from '../page/page';
import { runScreen } from '../run/run-screen';
import { enterDaily } from '../starting/enter-daily';
import { enterMode, unfinished } from '../starting/enter-game';
import { resumeItem } from '../starting/offer-game';
import { setupScreen } from '../starting/setup-screen';
import { codeName } from '../words';

export interface GameItem extends Item {
  readonly isUnderWay?: boolean;
}

const UNDER_WAY = { value: 'Under way', isUnderWay: true };

/** A daily that is still to be played opens at once. One that is over has its page. */
export function enter(context: Context, mode: Mode): void {
  const { entrance } = descriptorOf(mode);
  switch (entrance.kind) {
    case 'board':
      enterMode(context, mode);
      break;
    case 'daily':
      if (todaysStanding(context)?.game) context.navigation.open(dailyScreen(context));
      else void enterDaily(context);
      break;
    case 'course':
      context.navigation.open(courseScreen(context));
      break;
    case 'run':
      context.navigation.open(runScreen(context));
      break;
    case 'duel':
      context.navigation.open(duelScreen(context));
      break;
    case 'setup':
      context.navigation.open(setupScreen(context, mode, entrance));
      break;
  }
}

function modeItem(context: Context, mode: Mode): GameItem {
  const { name, teaser, emblem, isDated, hasLevels } = descriptorOf(mode);
  return {
    label: name,
    emblem,
    value: isDated ? dailyProgress(context) : '',
    ...(holdsWork(unfinished(context, mode)) && UNDER_WAY),
    ...(hasLevels && { value: courseProgress(context) }),
    note:
      isDated && unfinishedIn(context.play.state, mode, context.today() - 1)
        ? "Yesterday's waits in Free play."
        : teaser,
    choose: () => enter(context, mode),
  };
}

/** A dated mode comes first, so that it is always two presses from the board. */
export function modeItems(context: Context, shelf: Shelf): GameItem[] {
  const rank = (mode: Mode): number => (descriptorOf(mode).isDated ? 0 : 1);
  return MODES.filter((mode) => descriptorOf(mode).shelf === shelf)
    .sort((a, b) => rank(a) - rank(b))
    .map((mode) => modeItem(context, mode));
}

function sideGameName({ game, saveSlot }: SavedGame, today: number): string | null {
  if (saveSlot === 'practice') return 'Practice';
  if (saveSlot === 'friend') return codeName(game);
  return game.day === today - 1 ? "Yesterday's daily" : null;
}

/** The ways back to the games that choosing a mode does not lead to. */
export function sideItems(context: Context): GameItem[] {
  return unfinishedGames(context.play.state).flatMap((saved) => {
    const label = sideGameName(saved, context.today());
    const note = `${gameTitle(saved.game)}, beside your own.`;
    return label ? [{ ...resumeItem(context, label, saved), ...UNDER_WAY, note }] : [];
  });
}

/** What a page's own item says of the games on it. */
export const summaryOf = (items: readonly GameItem[]): string =>
  items.some(({ isUnderWay }) => isUnderWay) ? UNDER_WAY.value : '';
