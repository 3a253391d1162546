// Joins the stores, the screens and the services into the running game. It needs no window.
import { computed, watch, watchEffect, type Ref } from 'vue';
import type { Startup } from '../../src-shared/bridge';
import type { Game } from '../../src-shared/games/game';
import { loadCatalogue } from '../../src-shared/languages';
import { pendingQuestions } from '../../src-shared/play/pending-questions';
import { isHiding } from '../../src-shared/play/purpose';
import type { InputLink } from '../input/receiver';
import { speakFrom } from '../model/say';
import type { CardView, View } from '../model/view';
import { boardScreen, type BoardScreen } from '../screens/board/board-screen';
import { boardCard } from '../screens/board/card-view';
import { cardView } from '../screens/card';
import { boardInPlay, gameInPlay, type Context, type FeedbackPort } from '../screens/context';
import { takeUpLateFiles } from '../screens/files/late-files';
import { noticeScreen } from '../screens/files/notice-screen';
import { unsavedQuestion } from '../screens/files/unsaved-screen';
import { applyLaunchRequest } from '../screens/home/commands';
import type { Presenter } from '../screens/presenter';
import { presenterOf } from '../screens/presenters';
import { isBusy, type Screen } from '../screens/screen';
import { standbyScreen } from '../screens/standby-screen';
import { turnCalendar } from '../screens/starting/enter-game';
import type { Services } from '../services';
import { createStores, type ScreensStore, type Stores } from './create-stores';
import { saveEvent, voiceEvent } from './follow-events';
import { questionDriver } from './question-driver';
import { createReceiver } from './receiver';

export interface Wiring {
  readonly stores: Stores;
  /** Worked out once, for both the tube and the semantic HTML. */
  readonly view: Readonly<Ref<View>>;
  readonly card: Readonly<Ref<CardView>>;
  readonly inputLink: InputLink;
}

function contextOf(services: Services, stores: Stores): Context {
  const { bridge, now, today, minutesLeftToday, randomText } = services;
  const { screens, ...ports } = stores;
  const { power } = stores;
  const feedback: FeedbackPort = {
    announce: stores.feedback.announce,
    sound(cue) {
      // An item can begin a boot, whose sound its own click must not replace.
      if (power.state === 'on') stores.feedback.sound(cue);
    },
  };
  const outside = { bridge, now, today, minutesLeftToday, randomText };
  const present = (game: Game): Presenter => presenterOf(context, game);
  const context = { ...ports, ...outside, navigation: screens, feedback, present };
  return context;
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
  view: Readonly<Ref<View>>,
): Readonly<Ref<CardView>> {
  const game = computed(() => board.inSight.value.game);
  const guide = computed(() => board.inSight.value.guide);
  const isInNotes = computed(() => board.inSight.value.isInNotes);
  const forBoard = computed(() => boardCard(context, game.value, guide.value, isInNotes.value));
  const covering = computed(() => (view.value.kind === 'board' ? null : view.value));
  return computed((printed?: CardView) => {
    const card = cardView(covering.value, context.input.device, () => forBoard.value);
    return printed && JSON.stringify(printed) === JSON.stringify(card) ? printed : card;
  });
}

/** Keeps the games in step with the calendar. Gives the function that looks at it now, so that no input reaches a game whose time has passed. */
function followCalendar(services: Services, context: Context): () => void {
  let day = context.today();
  turnCalendar(context);
  function catchUp(): void {
    if (day === context.today()) return;
    day = context.today();
    turnCalendar(context);
    void context.daily.refresh();
  }
  watch(context.today, catchUp);
  return () => {
    services.checkCalendar();
    catchUp();
  };
}

function whenFree(screens: ScreensStore, act: () => void): void {
  const mustWait = (): boolean =>
    isBusy(screens.stack) || screens.stack.some(({ isOutcome }) => isOutcome);
  if (mustWait()) watch(mustWait, act, { once: true });
  else act();
}

/** Resolves once the game that the command line asked for is on the board. */
export async function wire(services: Services, startup: Startup): Promise<Wiring> {
  speakFrom(await loadCatalogue(startup.language));
  const stores = createStores(services, startup, (event) => {
    saveEvent(services.bridge, preferences, event);
    if (event.kind === 'ended') stores.course.count(event.saved.game);
    voiceEvent({ ...context, feedback: stores.feedback }, event);
  });
  const { preferences, power, play, screens } = stores;
  const context = contextOf(services, stores);
  const board = boardScreen(context);
  screens.open(board);
  const showing = screenShowing(context, screens);
  const checkCalendar = followCalendar(services, context);
  const receiver = createReceiver({ ...services, checkCalendar }, stores, context, showing);

  services.bridge.on('command', (command) => receiver.dispatch({ kind: 'command', command }));
  services.bridge.on('launch', (request) => {
    if (request.language) stores.language.holdTo(request.language);
    whenFree(screens, () => void applyLaunchRequest(context, request));
  });
  services.bridge.on('lateFiles', (late) => takeUpLateFiles(context, late));
  services.bridge.on('unsaved', unsavedQuestion(context));
  if (startup.launch.language) stores.language.holdTo(startup.launch.language);
  // A launch that asks for the other machine starts that one instead.
  const { machine = preferences.current.machine } = startup.launch;
  if (machine === preferences.current.machine) power.startMachine();
  await applyLaunchRequest(context, startup.launch);

  watch(() => gameInPlay(context).id, stores.feedback.hush, { flush: 'sync' });

  const isBoardShowing = computed(() => showing.value === board);
  watchEffect(
    questionDriver(services, {
      ofPlay: () =>
        pendingQuestions(play.state, {
          keepsNotes: preferences.current.keepsNotes,
          isBoardShowing: isBoardShowing.value,
        }),
      ofScreens: () => screens.stack.flatMap((screen) => screen.questions?.() ?? []),
      act: play.act,
    }),
  );
  watch(
    () => services.isFocused.value && isBoardShowing.value,
    (isRunning) => play.act({ kind: 'run-clock', isRunning }),
    { immediate: true },
  );
  watchEffect(() => {
    stores.input.isVeiled =
      showing.value.isVeiled ?? (isBoardShowing.value && isHiding(boardInPlay(context)));
  });

  const view = computed(() => showing.value.view());
  return {
    stores,
    view,
    card: cardShowing(context, board, view),
    inputLink: {
      receiver,
      monitor: stores.input,
      bindings: () => preferences.current,
      seating: {
        turn: () => showing.value.turn?.() ?? null,
        owners: () => stores.input.padOwners,
        setOwners: (owners) => (stores.input.padOwners = owners),
      },
      symbolKeys: () => preferences.machine.symbolKeys,
      keyLegends: () => stores.input.keyLegends,
    },
  };
}
