// The Run: its safes, its board and its pages.
import type { SafeId } from '../../run-ids';
import type { Count } from '../grammar';
import { counted, number } from './grammar';

const guesses = (count: number): string => counted(count, { one: 'guess', other: 'guesses' });
const points = (count: number): string => counted(count, { one: 'point', other: 'points' });

export const run = {
  /** The last nine are the bosses. Each has room for about 10 characters. */
  safes: {
    'piggy-bank': 'Piggy bank',
    'cash-box': 'Cash box',
    'shop-till': 'Shop till',
    'jewel-case': 'Jewel case',
    'wall-safe': 'Wall safe',
    'night-safe': 'Night safe',
    'puzzle-box': 'Puzzle box',
    strongroom: 'Strongroom',
    'bank-vault': 'Bank vault',
    doorman: 'Doorman',
    clerk: 'Clerk',
    watchdog: 'Watchdog',
    butler: 'Butler',
    lawyer: 'Lawyer',
    banker: 'Banker',
    judge: 'Judge',
    duchess: 'Duchess',
    baron: 'Baron',
  } satisfies Record<SafeId, string>,
  floors: {
    shop: 'Floor 1: the shop',
    office: 'Floor 2: the office',
    penthouse: 'Floor 3: the penthouse',
  },
  moreGuesses: ({ count }: Count) => `+${guesses(count)}`,
  /** The guesses that a safe should take. */
  par: ({ par }: { par: number }) => `Par ${par}`,
  gradeNumber: ({ grade }: { grade: number }) => `Grade ${grade}`,
  /** Each stands over or beside its number, or at the head of a column. */
  figures: {
    guesses: 'Guesses',
    score: 'Score',
    practice: 'Practice',
    grade: 'Grade',
    seed: 'Seed',
    place: 'Place',
  },
  start: {
    goal: 'Crack nine safes before your guesses run out. Each pays a tool or more guesses. Fewer guesses score more.',
    firstGrade: 'The usual run.',
    /** One line of about 38 characters. Bosses pay `less` guesses fewer, and a win pays `bonus` points. */
    harderGrade: ({ less, bonus }: { less: number; bonus: number }) =>
      `Bosses pay ${less} less. Win: +${number(bonus)}`,
    gradeWithFewerDoors: ({ doors, less, bonus }: { doors: number; less: number; bonus: number }) =>
      `${doors} doors. Bosses pay ${less} less. Win: +${number(bonus)}`,
    noOtherGrade: 'Win a run to open grade 2.',
    enterSeed: 'Enter a seed',
    copySeed: ({ seed }: { seed: string }) => `Copy ${seed}`,
    wouldEnd: 'Your run is under way. Starting another ends it, with no place in the high scores.',
    wouldLoseScore:
      'Your run is over, but its score has yet to be entered. Starting another leaves it out of the high scores.',
  },
  board: {
    /** On the card, where it leads into the key to the marks. */
    rules: ({ pegs }: { pegs: number }) =>
      `Find the code of ${pegs} symbols. All the safes share your guesses. Each guess earns marks:`,
    /** Two lines of about 5 characters. */
    counter: ({ count }: Count) => `${count}\nleft`,
    progress: ({ count }: Count) => `Guesses left: ${count}`,
    guessesLeft: ({ count }: Count) => `${guesses(count)} left.`,
    score: ({ score }: { score: number }) => `Score ${number(score)}`,
    practiceScore: ({ score }: { score: number }) => `Practice ${number(score)}`,
    knownSeed: 'Practice: a known seed',
    /** At the first safe: the floor's boss, and its locks. */
    bossToCome: ({ name, locks }: { name: string; locks: string }) =>
      `Boss ahead: ${name}. ${locks}`,
    noRepeats: 'No repeats',
    givenRow: 'Row 1 is a gift',
    /** In the prompt, after a key's name. */
    openKit: 'open your kit',
  },
  /** A name and its value share a line of about 17 characters. */
  result: {
    caught: 'Caught!',
    /** In the place of par, at a safe that has none. */
    took: 'It took',
    /** The guesses that count, once tools have added or saved some. */
    withTools: ({ count }: Count) => `${count} with tools`,
    safe: 'The safe',
    underPar: 'Under par',
    spare: 'To spare',
    prize: 'Prize',
    lastSafe: 'That was the last safe!',
    noGuessLeft: 'No guess is left, so the run ends here.',
    over: 'The run is over.',
  },
  doors: {
    /** `locks` is their names, or their rules. */
    boss: ({ name, locks }: { name: string; locks: string }) => `Boss: ${name}. ${locks}`,
    noLock: 'No lock',
    /** `size` is such as "4 slots, 6 symbols". */
    plainSafe: ({ size }: { size: string }) => `${size}, and no lock.`,
    /** The prize of a safe that pays only points. */
    loot: 'The loot',
    prize: ({ prize }: { prize: string }) => `Prize: ${prize}`,
    paysGuesses: ({ count }: Count) => `Crack it, and win ${guesses(count)}.`,
    kitIsFull: 'Your kit is full.',
    seeRules: 'See their rules.',
    seeRulesAndBoss: "See their rules, and the boss's.",
  },
  kit: {
    title: 'Kit',
    listTitle: 'Your kit',
    carried: ({ tools }: { tools: readonly string[] }) => `Kit: ${tools.join(', ') || 'empty'}`,
    none: 'You have no tools yet.',
    emptyPocket: 'Empty',
    /** Under a tool's name. */
    usable: 'Use',
    automatic: 'Automatic',
    spent: 'Used',
    aimAtSlot: ({ slot }: { slot: number }) => `What is in slot ${slot}?`,
    aimAtSymbol: ({ symbol }: { symbol: string }) => `How many slots hold ${symbol}?`,
    leaveOne: 'Leave one tool behind',
    justWon: 'New',
    limit: ({ count }: Count) => `You can carry only ${count} tools.`,
  },
  ending: {
    allCracked: 'Every safe is cracked!',
    haul: ({ score, spare }: { score: number; spare: number }) =>
      `${points(score)}, with ${guesses(spare)} to spare.`,
    practiceHaul: ({ score, spare }: { score: number; spare: number }) =>
      `Practice: ${points(score)}, ${guesses(spare)} left.`,
    highScore: 'A high score!',
    escaped: 'A clean getaway',
    caught: ({ floor }: { floor: number }) => `Caught on floor ${floor}`,
    givenUp: ({ floor }: { floor: number }) => `Given up on floor ${floor}`,
    place: ({ place }: { place: number }) => `You take place ${place}.`,
    gradeOpened: ({ grade }: { grade: number }) => `Grade ${grade} is open!`,
    wasPractice: 'You knew this seed, so it was practice.',
    wasOld: 'This was the old Run.',
    key: 'Under each safe: guesses taken/par.',
    /** Five buttons share a line, with about 8 characters each. */
    again: 'New run',
    /** In place of that, it starts a run of the grade just opened. */
    nextGrade: ({ grade }: { grade: number }) => `Grade ${grade}`,
    copy: 'Copy',
    scores: 'Scores',
    copyNote: 'The route and its seed, as text.',
  },
  /** The route, as it is copied for a friend. */
  shared: {
    title: ({ grade }: { grade: number }) => `Codebreaker Cabinet: the Run, grade ${grade}`,
    oldTitle: 'Codebreaker Cabinet: the old Run',
    /** It follows how the run ended, and a colon. */
    score: ({ score, isPractice }: { score: number; isPractice: boolean }) =>
      isPractice ? `${points(score)}, as practice` : points(score),
    notCracked: 'not cracked',
  },
  scores: {
    title: 'High scores',
    oldTitle: 'Old scores',
    name: 'Name',
    floor: 'Floor',
    allFloors: 'All',
    safes: 'Safes',
    /** These three go on a step of the podium, with room for about 12 characters. */
    won: ({ grade }: { grade: number }) => `Grade ${grade}, won`,
    reached: ({ floor }: { floor: number }) => `Floor ${floor}`,
    safesCracked: ({ count }: Count) => counted(count, { one: 'safe', other: 'safes' }),
    toEnter: ({ score }: { score: number }) => `Your ${number(score)} has yet to be entered.`,
  },
  /** The list of a run's safes, in its review. */
  takings: {
    /** Titles. They have no comma in the score, since its tail would touch the line below. */
    scored: ({ score }: { score: number }) => `You scored ${score}`,
    scoredBy: ({ name, score }: { name: string; score: number }) => `${name} scored ${score}`,
    givenUp: ({ score }: { score: number }) => `Given up at ${score}`,
    heads: {
      safe: 'Safe',
      took: 'Took',
      par: 'Par',
      skill: 'Skill',
      points: 'Points',
    },
    safe: ({ place, name }: { place: number; name: string }) => `Safe ${place}, ${name}`,
    /** For a screen reader. A figure that is missing is a dash. */
    line: ({
      took,
      par,
      skill,
      score,
    }: {
      took: number;
      par: string;
      skill: string;
      score: string;
    }) => `${guesses(took)}, par ${par}, skill ${skill}, points ${score}`,
    copySeed: ({ seed }: { seed: string }) => `Copy seed ${seed}`,
  },
};
