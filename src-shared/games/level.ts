// A level of the course, as a game.
import { isAboutAsking, levelById, techniquesUpTo, type Level } from '../course/levels';
import { MOST_STARS, type CourseStanding } from '../course/standing';
import type { Task } from '../course/tape';
import {
  codesLeft,
  guessCount,
  newBoard,
  secretOf,
  statusOf,
  type Board,
  type Codemaker,
} from '../engine/board';
import { codeFromText } from '../engine/code';
import { playGuess } from '../engine/moves';
import { sameRules } from '../engine/rules';
import { rowFromText, rowToText } from '../engine/score';
import { spaceOf } from '../engine/space';
import type { Dealt, Game, LevelGame } from './game';
import { plainRules, UNRATED, type KindRules } from './kind-rules';

function parOf(level: Level): number {
  if (level.task === 'par') return level.par;
  return { learn: level.rules.tries, strike: 1, find: 1, ask: 2 }[level.task];
}

/** The Devious codemaker holds every code that fits, so that a level cannot be won by luck. */
export const codemakerFor = (task: Task): Codemaker => ({
  kind: task === 'strike' ? 'none' : 'adversary',
});

export function dealLevel(level: Level): Dealt<LevelGame> {
  const { id, task, rules, rows } = level;
  const codemaker: Codemaker =
    task === 'learn' ? { kind: 'secret', secret: codeFromText(level.secret) } : codemakerFor(task);
  const board = newBoard(rules, codemaker, { given: rows.map(rowFromText), tries: parOf(level) });
  return { kind: 'level', level: id, task, board };
}

export const isLevel = (game: Game): game is LevelGame => game.kind === 'level';

/** Each wrong answer costs a star, and so does taking hints, but a win always earns one. */
export const starsAtStake = ({ wrongAnswers, assisted }: LevelGame): number =>
  Math.max(1, MOST_STARS - wrongAnswers - Number(assisted ?? false));

export const starsOf = (game: LevelGame): number =>
  statusOf(game.board) === 'won' ? starsAtStake(game) : 0;

/** How far the player has got with the course, once this game of any kind is counted. */
export function withGame(standing: CourseStanding, game: Game): CourseStanding {
  if (!isLevel(game)) return standing;
  const { stars = 0, gameId = game.id } = standing[game.level] ?? {};
  return starsOf(game) > stars
    ? { ...standing, [game.level]: { stars: starsOf(game), gameId } }
    : standing;
}

/** Whether it was played on its level's own board. Against Devious, no win comes sooner than par. */
function isSound({ level, task, board }: LevelGame): boolean {
  const dealt = dealLevel(levelById(level));
  const setOut = (each: Board): string =>
    [each.tries, secretOf(each), ...each.given.map(rowToText)].join(';');
  const beatsPar = task !== 'learn' && statusOf(board) === 'won' && guessCount(board) < board.tries;
  return (
    task === dealt.task &&
    sameRules(board.rules, dealt.board.rules) &&
    setOut(board) === setOut(dealt.board) &&
    !beatsPar
  );
}

function isCornered(board: Board): boolean {
  const [code = 0, ...others] = codesLeft(board);
  return others.length === 0 && playGuess(board, spaceOf(board.rules).codeOf(code)).ok;
}

export const LEVEL: KindRules<LevelGame> = {
  ...plainRules(),
  ...UNRATED,
  // The last guess must win, so the one before it must leave one code, which can then be played.
  turnsDown({ task, board }, guess) {
    const played = playGuess(board, guess);
    if (task === 'learn' || !played.ok || statusOf(played.value) === 'won') return false;
    const guessesLeft = board.tries - guessCount(played.value);
    return guessesLeft === 1 ? !isCornered(played.value) : guessesLeft === 0;
  },
  helpRefusal: (help) => (help === 'aid' ? { kind: 'hints-only' } : null),
  teachingOf({ level, task }) {
    const data = levelById(level);
    const { tape, lesson } = data;
    return {
      techniques: techniquesUpTo(tape.number),
      lesson,
      keepsPar: task === 'ask' || task === 'par',
      isAboutAsking: isAboutAsking(tape),
      listsCodes: data.task === 'ask' && data.listsCodes === true,
    };
  },
  choicesOf: ({ level }) => ({ level }),
  isSound,
  countsIfDropped: false,
  detailsOf: (game) => ({ level: game.level, stars: starsOf(game) }),
};
