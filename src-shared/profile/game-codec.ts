// The one place that knows how a game is stored: its board in play, flat, and beside that its kind's own fields.
import * as v from 'valibot';
import { LEVEL_IDS } from '../course/levels';
import { TASKS } from '../course/tape';
import { costOf, isPlayable, isPlaying, secretOf, STRENGTHS, type Board } from '../engine/board';
import { codeFromText, codeToText } from '../engine/code';
import { GRADES } from '../engine/puzzle';
import { RULE_LIMITS } from '../engine/rules';
import { rowToText, scoredRow, type Row } from '../engine/score';
import { INITIALS_LENGTH } from '../games/contest-standing';
import { robotAt, SEATS } from '../games/duel';
import { sharedEndOf, type Fingerprint } from '../games/fingerprint';
import {
  ROUND_COUNTS,
  type Dealt,
  type DuelTerms,
  type EarlierBoard,
  type Game,
  type GameKind,
  type GameOf,
} from '../games/game';
import { kindOf, LAPSE_SUFFIX, LONGEST_ID } from '../games/kinds';
import { codemakerFor } from '../games/level';
import { MODE_RULES, rulesIn } from '../games/modes';
import { oldSeedIn, parseRunSeed, runSeedOf } from '../heist/seed';
import { MODES, type Mode } from '../mode-ids';
import { caseless, whole, word } from './lenient';
import { BOARD_FIELDS, decodeBoard, encodeBoard, MOST_MOVES } from './stored-board';
import {
  decodeChoices,
  decodeRoute,
  encodeChoices,
  encodeRoute,
  StoredChoices,
  StoredRoute,
} from './stored-route';
import { encodeToolsUsed, ToolsUsed, withToolsUsed } from './stored-tools';

const MOST_WRONG_ANSWERS = 1_000_000;
const TEN_YEARS_MS = 3650 * 24 * 3_600_000;

export const Day = whole(-1_000_000, 1_000_000);
export const ElapsedMs = v.optional(whole(0, TEN_YEARS_MS));

/** Any that can be printed, since a file may have been edited. */
const Initials = v.pipe(
  v.string(),
  v.trim(),
  v.toUpperCase(),
  v.regex(new RegExp(`^\\P{C}{1,${INITIALS_LENGTH}}$`, 'u')),
);

/** The latest of the boards before the one in play. Older releases kept none. */
const Boards = v.optional(v.array(caseless({ ...BOARD_FIELDS, used: ToolsUsed })));
type StoredBoards = v.InferOutput<typeof Boards>;

const PLAYER_NUMBERS = [1, 2] as const;

const TERMS = {
  initials: v.pipe(v.strictTuple([Initials, Initials]), v.readonly()),
  rival: v.optional(word(STRENGTHS)),
  rounds: v.picklist(ROUND_COUNTS),
  isDealt: v.boolean(),
};
export const StoredTerms: v.GenericSchema<unknown, DuelTerms> = caseless(TERMS);

export const GAME_FIELDS = {
  id: v.pipe(v.string(), v.regex(/^[\w-]+$/), v.maxLength(LONGEST_ID), v.toLowerCase()),
  mode: word(MODES),
  ...BOARD_FIELDS,
  assisted: v.optional(v.boolean()),
  practice: v.optional(v.boolean()),
  /** The wrong answers. */
  slips: v.optional(whole(0, MOST_WRONG_ANSWERS)),
  strength: v.optional(word(STRENGTHS)),
  grade: v.optional(word(GRADES)),
  day: v.optional(Day),
  level: v.optional(word(LEVEL_IDS)),
  task: v.optional(word(TASKS)),
  par: v.optional(whole(1, RULE_LIMITS.tries.most)),
  run: v.optional(
    caseless({
      seed: v.pipe(
        v.string(),
        v.check((text) => parseRunSeed(text).ok || oldSeedIn(text) !== null),
        v.transform((text) => oldSeedIn(text) ?? runSeedOf(text)),
      ),
      guesses: v.array(whole(1, MOST_MOVES)),
      choices: StoredChoices,
      route: v.optional(StoredRoute),
      boards: Boards,
      used: ToolsUsed,
      closed: v.optional(v.boolean()),
      initials: v.optional(Initials),
    }),
  ),
  duel: v.optional(
    caseless({
      ...TERMS,
      seed: v.pipe(v.string(), v.maxLength(64)),
      /** The player who opens round 1, from 1. */
      first: v.optional(v.picklist(PLAYER_NUMBERS)),
      costs: v.array(whole(1, RULE_LIMITS.tries.most + 1)),
      boards: Boards,
    }),
  ),
};
export type StoredGame = v.InferOutput<v.ObjectSchema<typeof GAME_FIELDS, undefined>>;

function encodeBoards(earlier: readonly EarlierBoard[]): StoredBoards {
  const kept = earlier.flatMap(({ board }) =>
    board ? { ...encodeBoard(board), used: encodeToolsUsed(board) } : [],
  );
  return kept.length > 0 ? kept : undefined;
}

/** Null unless each board is over, at its cost. `complete` adds what the game knows of the board at an index. */
function decodeBoards(
  costs: readonly number[],
  stored: StoredBoards = [],
  complete: (board: Board, index: number, used: ToolsUsed) => Board,
): EarlierBoard[] | null {
  const missing = costs.length - stored.length;
  const earlier = costs.flatMap((cost, index): EarlierBoard[] => {
    const kept = stored[index - missing];
    const plain = kept && decodeBoard(kept, 'adversary');
    if (!plain) return [{ cost, board: null }];
    const board = complete(plain, index, kept.used);
    return isPlayable(board) && !isPlaying(board) && costOf(board) === cost
      ? [{ cost, board }]
      : [];
  });
  return missing >= 0 && earlier.length === costs.length ? earlier : null;
}

interface KindCodec<G extends Game> {
  /** A field that games of this kind have, and no others. */
  readonly mark: keyof StoredGame | null;
  readonly encode: (game: G) => Partial<StoredGame>;
  /** Undefined if a field is missing or wrong. `board` is what the flat fields give. */
  readonly decode: (stored: StoredGame, board: Board) => Dealt<G> | undefined;
}

const CODECS: { readonly [K in GameKind]: KindCodec<GameOf<K>> } = {
  single: {
    mark: null,
    encode: () => ({}),
    decode: ({ mode }, board) => ({
      kind: 'single',
      board: { ...board, rules: rulesIn(mode, board.rules), given: [] },
    }),
  },
  puzzle: {
    mark: 'grade',
    // With no lock, the secret gives the marks of the clues.
    encode: ({ grade, board }) => ({
      grade,
      clues: board.given.map((row) =>
        board.rules.locks.length > 0 ? rowToText(row) : codeToText(row.guess),
      ),
    }),
    decode({ grade, clues }, board) {
      const scored = (clue: string): Row => scoredRow(secretOf(board) ?? [], codeFromText(clue));
      const given = board.rules.locks.length > 0 ? board.given : clues?.map(scored);
      return grade && given && { kind: 'puzzle', grade, board: { ...board, given, tries: 1 } };
    },
  },
  marking: {
    mark: 'strength',
    encode: ({ board }) => ({ strength: board.robot?.strength }),
    decode: ({ strength }, board) =>
      strength && { kind: 'marking', board: { ...board, robot: { strength } } },
  },
  daily: {
    mark: 'day',
    encode: ({ day }) => ({ day }),
    decode: ({ day }, board) => (day === undefined ? undefined : { kind: 'daily', day, board }),
  },
  level: {
    mark: 'level',
    encode: ({ level, task, board, wrongAnswers }) => ({
      level,
      task,
      par: board.tries,
      slips: wrongAnswers,
      clues: board.given.map(rowToText),
    }),
    decode({ level, task, par, clues }, board) {
      if (!level || !task || !par || !clues) return undefined;
      const codemaker = secretOf(board) ? board.codemaker : codemakerFor(task);
      return { kind: 'level', level, task, board: { ...board, codemaker, tries: par } };
    },
  },
  run: {
    mark: 'run',
    encode: ({ seed, earlier, choices, ownRoute, board, isClosed, initials }) => ({
      clues: board.given.map(rowToText),
      run: {
        seed,
        guesses: earlier.map(({ cost }) => cost),
        choices: encodeChoices(choices),
        route: ownRoute && encodeRoute(ownRoute),
        boards: encodeBoards(earlier),
        used: encodeToolsUsed(board),
        closed: isClosed || undefined,
        initials,
      },
    }),
    decode({ run }, last) {
      // Only a seed that gives no route may have one of its own.
      if (!run || parseRunSeed(run.seed).ok === (run.route !== undefined)) return undefined;
      const { seed, guesses, route, closed: isClosed = false, initials } = run;
      const choices = decodeChoices(run.choices);
      const complete = (board: Board, index: number, used: ToolsUsed): Board =>
        withToolsUsed(board, choices[index]?.pool ?? 0, used);
      const earlier = decodeBoards(guesses, run.boards, complete);
      const board = complete(last, guesses.length, run.used);
      const ownRoute = route && decodeRoute(route);
      return earlier
        ? { kind: 'run', seed, earlier, choices, ownRoute, board, isClosed, initials }
        : undefined;
    },
  },
  duel: {
    mark: 'duel',
    encode: ({ terms, seed, opener, earlier }) => ({
      duel: {
        ...terms,
        seed,
        first: opener === null ? undefined : PLAYER_NUMBERS[opener],
        costs: earlier.map(({ cost }) => cost),
        boards: encodeBoards(earlier),
      },
    }),
    decode({ duel }, last) {
      if (!duel) return undefined;
      const { seed, first, costs, boards, ...terms } = duel;
      const opener = SEATS.find((seat) => PLAYER_NUMBERS[seat] === first) ?? null;
      const complete = (board: Board, turn: number): Board => ({
        ...board,
        robot: robotAt({ terms, seed, opener }, turn),
      });
      const earlier = decodeBoards(costs, boards, complete);
      const board = complete(last, costs.length);
      return earlier ? { kind: 'duel', terms, seed, opener, earlier, board } : undefined;
    },
  },
};

const MARKS_OF_KINDS = Object.values(CODECS).flatMap(({ mark }) => mark ?? []);

export function encodeGame(game: Game): StoredGame {
  const { id, mode, board, assisted, practice } = game;
  const { encode } = CODECS[game.kind] as KindCodec<Game>;
  const { moves, ...flat } = encodeBoard(board);
  // The moves come last, so that a file that is cut among them still holds the rest of the game.
  return { id, mode, ...flat, ...encode(game), assisted, practice, moves };
}

/** Null unless the game could have been played. */
export function decodeGame(stored: StoredGame): Game | null {
  const { id, mode, slips = 0, assisted, practice } = stored;
  const { kind, codemaker } = MODE_RULES[mode];
  const { mark, decode } = CODECS[kind];
  if (MARKS_OF_KINDS.some((other) => other !== mark && stored[other] !== undefined)) return null;
  const board = decodeBoard(stored, codemaker);
  const dealt = board && decode(stored, board);
  const game = dealt && { id, mode, wrongAnswers: slips, assisted, practice, ...dealt };
  return game && isPlayable(game.board) && kindOf(game).isSound(game) ? game : null;
}

// A long history is searched as text, and only the lines that match one of these are decoded.

export const linesOfModes = (...modes: Mode[]): RegExp =>
  new RegExp(`mode\\s*"\\s*:\\s*"\\s*(${modes.join('|')})`, 'i');

/** Those that may hold a game on this code. A lapse has no secret to find it by. */
export const linesLike = ({ secret }: Fingerprint): RegExp =>
  secret === ''
    ? linesOfModes('run')
    : new RegExp(`secret\\s*"\\s*:\\s*"?\\d*${sharedEndOf(secret)}\\b|${LAPSE_SUFFIX}`, 'i');

export const linesOfEither = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** The earlier boards serve only the review, so a game can go on without them if one is damaged. */
export const withoutEarlierBoards = ({ run, duel, ...stored }: StoredGame): StoredGame => ({
  ...stored,
  run: run && { ...run, boards: undefined },
  duel: duel && { ...duel, boards: undefined },
});
