// Joins the stores, the screens and the services into the running game. It needs no window.
import { computed, watch, type Ref } from 'vue';
import type { Startup } from '../../src-shared/bridge';
import { purposeOf } from '../../src-shared/play/purpose';
import type { InputLink } from '../input/receiver';
import type { CardView, View } from '../model/view';
import { boardScreen, type BoardScreen } from '../screens/board/board-screen';
import { cardView, offCardView, pageCardView } from '../screens/board/card-view';
import { startCoach } from '../screens/coach/start-coach';
import { gameInPlay, type Context, type FeedbackPort } from '../screens/context';
import { lapseDailies, reopenDailies } from '../screens/daily/lapse-dailies';
import { noticeScreen } from '../screens/files/notice-screen';
import { isBusy, type Screen } from '../screens/screen';
import { standbyScreen } from '../screens/standby-screen';
import { applyLaunchRequest } from '../screens/starting/launch-request';
import type { Services } from '../services';
import { createStores, type Stores } from './create-stores';
import { startMachineGuesser } from './machine-guesser';
import { createReceiver } from './receiver';
import { startRival } from './rival';
import type { ScreensStore } from './stores/screens';

export interface Wiring {
  readonly stores: Stores;
  /** Worked out once, for both the tube and the semantic HTML. */
  readonly view: Readonly<Ref<View>>;
  readonly card: Readonly<Ref<CardView>>;
  readonly inputLink: InputLink;
}

function contextOf(services: Services, stores: Stores): Context {
  const { bridge, solver, now, today, minutesLeftToday, randomText } = services;
  const { screens, ...ports } = stores;
  const { power } = stores;
  const feedback: FeedbackPort = {
    announce: stores.feedback.announce,
    sound(cue) {
      // An item can begin a boot, whose sound its own click must not replace.
      if (power.state === 'on') stores.feedback.sound(cue);
    },
  };
  const outside = { bridge, solver, now, today, minutesLeftToday, randomText };
  return { ...ports, ...outside, navigation: screens, feedback };
}

/** The top of the stack, unless the machine is not on, or has a notice to give first. */
function screenShowing(context: Context, screens: ScreensStore): Readonly<Ref<Screen>> {
  const standby = standbyScreen(context);
  const notice = computed(() => context.desktop.storage.notices[0]);
  return computed(() => {
    if (context.power.state !== 'on') return standby;
    return notice.value ? noticeScreen(context, notice.value) : (screens.stack.at(-1) ?? standby);
  });
}

/** The same object for as long as its words are, so that a guess does not render the furniture again. */
function cardShowing(
  context: Context,
  board: BoardScreen,
  isCovered: () => boolean,
): Readonly<Ref<CardView>> {
  const game = computed(() => gameInPlay(context));
  return computed((printed?: CardView) => {
    const whileOn = isCovered() ? pageCardView : cardView;
    const card = (context.power.state === 'off' ? offCardView : whileOn)(
      game.value,
      board.guide.value,
    );
    return printed && JSON.stringify(printed) === JSON.stringify(card) ? printed : card;
  });
}

function whenFree(screens: ScreensStore, act: () => void): void {
  if (isBusy(screens.stack)) watch(() => isBusy(screens.stack), act, { once: true, flush: 'sync' });
  else act();
}

/** Resolves once the game that the command line asked for is in hand. */
export async function wire(services: Services, startup: Startup): Promise<Wiring> {
  const stores = createStores(services, startup);
  const { preferences, power, play, screens } = stores;
  const context = contextOf(services, stores);
  const board = boardScreen(context);
  screens.open(board);
  const showing = screenShowing(context, screens);
  const receiver = createReceiver(services, stores, context, showing);

  services.bridge.on('command', (command) => receiver.dispatch({ kind: 'command', command }));
  services.bridge.on('launch', (request) =>
    whenFree(screens, () => void applyLaunchRequest(context, request)),
  );
  lapseDailies(context);
  watch(
    services.today,
    () => {
      lapseDailies(context);
      void context.daily.refresh();
    },
    { flush: 'sync' },
  );
  watch(
    () => context.daily.standing,
    () => reopenDailies(context),
    { flush: 'sync' },
  );
  // A launch that asks for the other machine starts that one instead.
  const { machine = preferences.current.machine } = startup.launch;
  if (machine === preferences.current.machine) power.startMachine();
  await applyLaunchRequest(context, startup.launch);

  watch(
    () => gameInPlay(context).exercise !== undefined,
    (isLevel) => isLevel && void context.course.load(),
    { immediate: true },
  );
  startMachineGuesser(context);
  startCoach(context);
  const isBoardShowing = (): boolean => showing.value === board;
  startRival(context, isBoardShowing);
  watch(
    () => services.isFocused.value && isBoardShowing(),
    (isRunning) => play.act({ kind: 'run-clock', isRunning }),
    { immediate: true, flush: 'sync' },
  );
  watch(
    () => isBoardShowing() && purposeOf(gameInPlay(context)) === 'secret',
    (isSecret) => (stores.input.isVeiled = isSecret),
    { immediate: true, flush: 'sync' },
  );

  return {
    stores,
    view: computed(() => showing.value.view()),
    card: cardShowing(context, board, () => screens.stack.length > 1),
    inputLink: {
      receiver,
      monitor: stores.input,
      bindings: () => preferences.current,
      seating: {
        turn: () => showing.value.turn?.() ?? null,
        owners: () => preferences.current.duelPads,
        setOwners: (duelPads) => preferences.change({ duelPads }),
      },
      symbolKeys: () => preferences.machine.symbolKeys,
    },
  };
}
