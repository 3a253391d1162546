// Home: the way on, six choices in two columns, and a quiet row. Up and down follow the list, and
// left and right cross the columns or go along the row.
import { LEVELS } from '../../../src-shared/course/levels';
import { starsOn } from '../../../src-shared/course/standing';
import { isOver } from '../../../src-shared/games/kinds';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { wrap } from '../../../src-shared/numbers';
import { unfinishedGames } from '../../../src-shared/play/play-state';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { holdsWork } from '../../../src-shared/play/stakes';
import { STEPS } from '../../model/intent';
import { MODE_LOOKS } from '../../model/mode-looks';
import { say } from '../../model/say';
import { HOME_CHOICES, type HomeChoice } from '../../model/theme';
import { gameInPlay, type Context } from '../context';
import { courseScreen } from '../course/course-screen';
import { courseProgress } from '../course/course-words';
import { openNextLevel } from '../course/open-level';
import { dailyScreen } from '../daily/daily-screen';
import { dailyProgress, todaysStanding, unfinishedDaily } from '../daily/daily-words';
import { enterDaily } from '../daily/enter-daily';
import { duelScreen } from '../duel/duel-screen';
import { helpScreen } from '../help/help-screen';
import { backItem, choice, link } from '../page/items';
import { pageScreen } from '../page/page-screen';
import { recordsScreen } from '../records/records-screen';
import { runScreen } from '../run/run-screen';
import type { Item, Screen } from '../screen';
import { settingsScreen } from '../settings/settings-screen';
import { resume } from '../starting/offer-game';
import { followShortcut } from './entrances';
import { playScreen } from './play-screen';

const PAGES: Record<HomeChoice, (context: Context) => Screen> = {
  play: playScreen,
  daily: dailyScreen,
  course: courseScreen,
  run: runScreen,
  duel: duelScreen,
  records: recordsScreen,
};

/** A daily that is still to be played opens at once, unless yesterday's is waiting too. */
export function openHomeChoice(context: Context, id: HomeChoice): void {
  const isDailyNext =
    !todaysStanding(context)?.game && !unfinishedDaily(context, context.today() - 1);
  if (id === 'daily' && isDailyNext) void enterDaily(context);
  else context.navigation.open(PAGES[id](context));
}

const gamesWithWork = ({ play }: Context): SavedGame[] =>
  unfinishedGames(play.state).filter(holdsWork);

const isNewcomer = ({ course: { standing }, preferences }: Context): boolean =>
  !preferences.current.knowsRules && !!standing && starsOn(standing, LEVELS) === 0;

const wayBackTo = ({ game, saveSlot }: SavedGame): HomeChoice =>
  saveSlot === 'friend' ? 'play' : MODE_LOOKS[game.mode].under;

function statusOf(context: Context, id: HomeChoice): string {
  if (gamesWithWork(context).some((saved) => wayBackTo(saved) === id)) return say.common.underWay;
  if (id === 'course') return isNewcomer(context) ? say.home.startHere : courseProgress(context);
  return id === 'daily' ? dailyProgress(context) : '';
}

/** The game on the board comes before the others, unless it is only the blank one that a launch opens on. */
function gameToContinue(context: Context): SavedGame | undefined {
  const { saved } = context.play.state.active;
  const isBlank = saved.saveSlot === DEFAULT_MODE && !holdsWork(saved);
  return isOver(saved.game) || isBlank ? gamesWithWork(context)[0] : saved;
}

function leadItems(context: Context): Item[] {
  const saved = gameToContinue(context);
  const onBoard = gameInPlay(context);
  if (!saved && isOver(onBoard)) {
    const result = { id: 'back-to-game', label: say.home.backToResult };
    return [{ ...backItem(context, result), value: context.present(onBoard).title }];
  }
  if (!saved)
    return isNewcomer(context)
      ? [{ ...choice('first-level', () => void openNextLevel(context)), value: say.home.oneMinute }]
      : [];
  const isOnBoard = saved === context.play.state.active.saved;
  const goOn = isOnBoard ? context.navigation.closeAll : (): void => resume(context, saved);
  return [{ ...choice('back-to-game', goOn), value: context.present(saved.game).title }];
}

const choiceItem = (context: Context, id: HomeChoice): Item => ({
  id,
  label: say.modes.onHome[id].name,
  note: say.modes.onHome[id].line,
  picture: id,
  value: statusOf(context, id),
  choose: () => openHomeChoice(context, id),
});

const quietItems = (context: Context): Item[] => [
  link(context, 'settings', settingsScreen),
  link(context, 'how-to-play', helpScreen),
  choice('exit', () => void context.bridge.request('quit', null)),
];

/** The index of the item to the left or right of this one. The lead has none, and gives itself. */
function indexBeside(items: readonly Item[], index: number, step: 1 | -1): number {
  const { length } = HOME_CHOICES;
  const firstChoice = items.findIndex(({ picture }) => picture);
  const firstQuiet = firstChoice + length;
  if (index < firstChoice) return index;
  if (index < firstQuiet) return firstChoice + wrap(index - firstChoice + length / 2, length);
  return firstQuiet + wrap(index - firstQuiet + step, items.length - firstQuiet);
}

export function homeScreen(context: Context): Screen {
  void context.daily.refresh();
  void context.course.load();
  const items = (): Item[] => [
    ...leadItems(context),
    ...HOME_CHOICES.map((id) => choiceItem(context, id)),
    ...quietItems(context),
  ];
  const screen = pageScreen(context, () => ({
    name: 'menu',
    title: say.home.title,
    isHome: true,
    items: items(),
  }));
  if (!gameToContinue(context) && isOver(gameInPlay(context))) screen.select('play');

  function stepSideways(step: 1 | -1): void {
    screen.select(indexBeside(items(), screen.selected(), step));
    context.feedback.sound({ kind: 'choose' });
  }

  return {
    ...screen,
    handle(intent) {
      if (followShortcut(context, intent)) return;
      if (intent.kind !== 'move' || ['up', 'down'].includes(intent.direction))
        screen.handle(intent);
      else if (!intent.repeated) stepSideways(STEPS[intent.direction]);
    },
  };
}
