import { evidenceOf } from '../../../src-shared/engine/board';
import { codeCount } from '../../../src-shared/engine/code';
import { aidRefusalIn, hintRefusalIn } from '../../../src-shared/games/kinds';
import type { ActiveAction } from '../../../src-shared/play/actions';
import { isBlankGrid } from '../../../src-shared/play/note-grid';
import { canUnmark } from '../../../src-shared/play/submit';
import type { SlotFact } from '../../../src-shared/reasoning/facts';
import { codeText } from '../../../src-shared/signs';
import { say } from '../../model/say';
import type { ChoiceName } from '../choices';
import { boardInPlay, gameInPlay, type Needs, type PreferencesPort } from '../context';
import { backItem, choice, onOff } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { answeredScreen, thinkingScreen } from '../page/waiting-screens';
import { reviewItems } from '../review/review-screens';
import type { Item, Screen } from '../screen';
import { refusalWords } from '../words';

type CoachNeeds = PageNeeds<'play' | 'present'>;

const bestGuessScreen = (context: CoachNeeds): Screen =>
  thinkingScreen(
    context,
    () => say.coach.advice['best-guess'],
    'bestGuess',
    evidenceOf(boardInPlay(context)),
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
      thinkingScreen(
        context,
        () => say.coach.takingBack,
        'restingOnLastRow',
        evidenceOf(saved.game.board),
        withdrawing,
      ),
    );
}

const hintItem = (context: CoachNeeds): Item =>
  choice('hint', () => actOnBoard(context, { kind: 'ask-hint' }));

function aids(context: CoachNeeds): Item[] {
  const { play, navigation } = context;
  const { game, warns, showsSuspects } = play.state.active.saved;
  const setWarnings = (on: boolean): void => void play.act({ kind: 'set-warnings', warns: on });
  const setSuspects = (on: boolean): void =>
    void play.act({ kind: 'set-suspects', showsSuspects: on });
  const aidLink = (name: ChoiceName, screenOf: (context: CoachNeeds) => Screen): Item =>
    choice(name, () => {
      play.act({ kind: 'accept-help' });
      navigation.open(screenOf(context));
    });
  const takeBackItem: Item = choice('take-back-last-row', () => takeBack(context));

  return [
    onOff('warnings', warns, setWarnings),
    aidLink('codes-that-fit', fittingScreen),
    ...(game.board.moves.length > 0 ? [takeBackItem] : []),
    onOff('suspects', showsSuspects, setSuspects),
    hintItem(context),
    aidLink('show-best-guess', bestGuessScreen),
    keepNotesItem(context.preferences),
  ];
}

export function coachScreen(context: CoachNeeds): Screen {
  const unmarkItem: Item = choice('take-back-last-marks', () =>
    actOnBoard(context, { kind: 'unmark' }),
  );
  const screen = pageScreen(context, () => {
    const game = gameInPlay(context);
    const problem = hintRefusalIn(game);
    const offered = (): Item[] => (aidRefusalIn(game) ? [hintItem(context)] : aids(context));
    return {
      name: 'coach',
      title: say.coach.title,
      emblem: 'bulb',
      blocks: [text(problem ? refusalWords(problem) : context.present(game).helpCost, 'quiet')],
      items: [
        ...(problem ? [] : offered()),
        ...(canUnmark(game.board) ? [unmarkItem] : []),
        ...reviewItems(context, game, 'review-game'),
        backItem(context),
      ],
    };
  });
  // From there, each of the first three is within one move.
  screen.select('codes-that-fit');
  return screen;
}

/** Acts on the game, and returns to the board to show it. Closing last guards the row against a double press. */
export function actOnBoard(
  { play, navigation }: Needs<'play' | 'navigation'>,
  action: ActiveAction,
): void {
  play.act(action);
  navigation.closeAll();
}

export const keepNotesItem = ({ current, change }: PreferencesPort): Item =>
  onOff('keep-my-notes', current.keepsNotes, (keepsNotes) => change({ keepsNotes }));

function fittingScreen(context: CoachNeeds): Screen {
  const evidence = evidenceOf(boardInPlay(context));
  const total = codeCount(evidence.rules);
  return answeredScreen(
    context,
    () => say.coach.fittingTitle,
    'fitting',
    evidence,
    ({ count, codes }) => ({
      name: 'fitting',
      emblem: 'bulb',
      blocks: [
        text(say.coach.stillFit({ count, total }), 'good'),
        codes.length > 0 ? { kind: 'codes', codes: codes.map(codeText) } : { kind: 'crowd', count },
      ],
      items: [backItem(context)],
    }),
  );
}
