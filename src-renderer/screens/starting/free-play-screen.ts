// Free play: a lock, a board, and a whole game or a puzzle.
import { computed, shallowRef } from 'vue';
import {
  offeredRules,
  offerProblem,
  offersOwnRules,
  variantOf,
} from '../../../src-shared/engine/offers';
import { GRADES, hasGrades, type Grade } from '../../../src-shared/engine/puzzle';
import { CLASSIC_RULES, rulesProblem, type Rules } from '../../../src-shared/engine/rules';
import type { Setup } from '../../../src-shared/games/game';
import { freePlayMode, type FreePlayMode } from '../../../src-shared/games/modes';
import { LOCK_IDS, type LockId } from '../../../src-shared/lock-ids';
import { MODE_LOOKS } from '../../model/mode-looks';
import { say } from '../../model/say';
import type { Needs } from '../context';
import { backItem, choice, link, picker, unavailableItem } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { refusalWords } from '../words';
import { dealGame, lastSetup } from './enter-game';
import { lockExample } from './lock-example';
import { offerGame, rememberSetup, type StartNeeds } from './offer-game';
import { boardPicker, ruleItems } from './setup-screen';

type FreePlayNeeds = StartNeeds & Needs<'now'>;

interface FreePlayChoice extends Pick<Setup, 'rules' | 'grade'> {
  readonly isPuzzle: boolean;
}

type Choose = (changes: Partial<FreePlayChoice>) => void;

/** The same board under another lock, or the Classic one if the lock is not offered on that. */
function underLock(rules: Rules, lock: LockId | undefined): Rules {
  const variant = variantOf(rules);
  const own = offersOwnRules(lock) ? { ...rules, locks: lock ? [lock] : [] } : null;
  const same = variant === 'custom' ? own : offeredRules(variant, lock);
  return same ?? offeredRules('classic', lock) ?? CLASSIC_RULES;
}

/** The page is full, so a note of two lines would hide its prompt. */
const boardNote = (rules: Rules): string =>
  rules.repeats
    ? say.common.rules(rules)
    : say.home.freePlay.noRepeats({ size: say.common.size(rules) });

function lockItem(lock: LockId | undefined, choose: (lock: LockId | undefined) => void): Item {
  const nameOf = (each: LockId | undefined): string => say.locks[each ?? 'none'].name;
  return picker('lock', [undefined, ...LOCK_IDS], lock, nameOf, choose);
}

function gameItem(
  context: Needs<'feedback'>,
  { rules, grade, isPuzzle }: FreePlayChoice,
  choose: Choose,
): Item {
  const problem = offerProblem(rules, true);
  if (problem) {
    const why =
      problem.kind === 'lock-without-puzzles'
        ? say.home.freePlay.lockHasNoPuzzles
        : say.home.freePlay.boardHasNoPuzzles;
    return { ...unavailableItem(context, 'game', why), value: say.home.freePlay.wholeGame };
  }
  const isGraded = hasGrades(rules);
  const nameOf = (each: Grade | null): string =>
    each
      ? isGraded
        ? say.home.freePlay.grades[each].name
        : say.home.freePlay.puzzle
      : say.home.freePlay.wholeGame;
  const pick = (each: Grade | null): void =>
    choose({ isPuzzle: each !== null, grade: each ?? grade });
  return {
    ...picker(
      'game',
      [null, ...(isGraded ? GRADES : [grade])],
      isPuzzle ? grade : null,
      nameOf,
      pick,
    ),
    note:
      isPuzzle && isGraded ? say.home.freePlay.grades[grade].note : say.home.freePlay.whatPuzzleIs,
  };
}

function ownRulesScreen(
  context: StartNeeds,
  first: Rules,
  choose: Choose,
  start: () => void,
): Screen {
  const rules = shallowRef(first);
  function change(changed: Rules): void {
    const problem = rulesProblem((rules.value = changed));
    if (problem) context.feedback.announce(refusalWords(problem));
    else choose({ rules: changed });
  }
  return pageScreen(context, () => {
    const problem = rulesProblem(rules.value);
    const words = problem ? refusalWords(problem) : say.home.ownBoard.lead;
    return {
      name: 'setup',
      title: say.home.ownBoard.title,
      emblem: 'grid',
      blocks: [text(words, problem ? 'alert' : 'plain')],
      items: [
        ...ruleItems(rules.value, change),
        choice('start', () => (problem ? context.feedback.announce(words) : start())),
        backItem(context),
      ],
    };
  });
}

/** It opens on what was last chosen. */
export function freePlayScreen(context: FreePlayNeeds): Screen {
  const mode = context.preferences.current.freePlay;
  const last = lastSetup(context, mode);
  const chosen = shallowRef<FreePlayChoice>({ ...last, isPuzzle: mode === 'puzzle' });
  const lock = computed(() => chosen.value.rules.locks[0]);
  const example = computed(() => lockExample(lock.value, context.now()));
  const setup = (): Setup & { mode: FreePlayMode } => {
    const { rules, grade, isPuzzle } = chosen.value;
    return { ...last, rules, grade, mode: freePlayMode(rules, isPuzzle) };
  };

  /** What was last picked. A lock that does not allow it only sets it aside. */
  let wanted = chosen.value;
  /** The player's own board, which stays among the others while the page is open. */
  let own: Rules | undefined;

  function remember(): void {
    rememberSetup(context, setup());
    context.preferences.change({ freePlay: setup().mode });
  }

  function show(next: FreePlayChoice): void {
    chosen.value = { ...next, isPuzzle: next.isPuzzle && !offerProblem(next.rules, true) };
  }

  function choose(changes: Partial<FreePlayChoice>): void {
    if (variantOf(chosen.value.rules) === 'custom') own = chosen.value.rules;
    wanted = { ...chosen.value, ...changes };
    show(wanted);
    remember();
  }

  /** Looking through the locks saves nothing, since some of them set the board aside. */
  function chooseLock(next: LockId | undefined): void {
    show({ ...wanted, rules: underLock(wanted.rules, next) });
    context.feedback.announce(say.locks[next ?? 'none'].rule);
  }

  function start(): void {
    remember();
    offerGame(context, dealGame(context, setup()));
  }

  function startWholeGame(): void {
    choose({ isPuzzle: false });
    start();
  }

  const ownRulesItem = (): Item =>
    offersOwnRules(lock.value)
      ? link(context, 'own-board', () =>
          ownRulesScreen(context, chosen.value.rules, choose, startWholeGame),
        )
      : unavailableItem(context, 'own-board', say.home.freePlay.lockHasOwnBoards);

  return pageScreen(context, () => ({
    name: 'modes',
    title: say.modes.byId.boards.name,
    emblem: MODE_LOOKS.boards.emblem,
    blocks: [example.value],
    items: [
      {
        ...choice('start', start),
        note: chosen.value.isPuzzle ? say.modes.teasers.puzzle : boardNote(chosen.value.rules),
      },
      lockItem(lock.value, chooseLock),
      {
        ...boardPicker(
          chosen.value.rules,
          choose,
          lock.value,
          own && offersOwnRules(lock.value) ? underLock(own, lock.value) : undefined,
        ),
        note: boardNote(chosen.value.rules),
      },
      gameItem(context, chosen.value, choose),
      ownRulesItem(),
      backItem(context),
    ],
  }));
}
