// A run of ten safes was stored as a seed and the tools that were picked. This writes out all that followed from them.
import * as v from 'valibot';
import { codeToText } from '../engine/code';
import { saltOf, secretFromSeed } from '../engine/deal';
import { puzzleClues } from '../engine/puzzle';
import { CLASSIC_RULES, type Rules } from '../engine/rules';
import { rowToText } from '../engine/score';
import { oldSeedIn } from '../heist/seed';
import type { SafeId, ToolId } from '../run-ids';
import { caseless, isFields, plainText, respell, whole, word, type Fields } from './lenient';
import { encodeRules, MOST_MOVES } from './stored-board';
import type { StoredChoices, StoredRoute } from './stored-route';

const POOL = 35;
const FREE_ROWS = 3;
const POINTS = { safe: 100, spare: 10, count: 200 };

const SAFES: readonly (readonly [id: SafeId, floor: number, rules: Partial<Rules>])[] = [
  ['piggy-bank', 1, { pegs: 3, symbols: 4 }],
  ['cash-box', 1, { pegs: 3, symbols: 5 }],
  ['shop-till', 1, { symbols: 4 }],
  ['jewel-case', 2, { symbols: 5, repeats: false }],
  ['wall-safe', 2, { pegs: 5, symbols: 4 }],
  ['night-safe', 2, {}],
  ['puzzle-box', 3, {}],
  ['strongroom', 3, { symbols: 8, locks: ['strict'] }],
  ['bank-vault', 3, { pegs: 5, locks: ['strict'] }],
  ['baron', 3, { symbols: 7, locks: ['strict', 'devious'] }],
];

const PICKS = ['peek', 'count', 'free-row'] as const;
type Pick = (typeof PICKS)[number];
const TOOL_FOR: Partial<Record<Pick, ToolId>> = { peek: 'drill', count: 'scales' };

const OldRun = caseless({
  seed: v.string(),
  guesses: v.array(whole(1, MOST_MOVES)),
  tools: v.array(word(PICKS)),
  boards: v.optional(v.array(v.unknown())),
  closed: v.optional(v.boolean()),
});
type OldRun = v.InferOutput<typeof OldRun>;

const OldBoard = caseless({
  secret: v.optional(v.string()),
  clues: v.optional(v.array(plainText)),
});

const OldReading = caseless({ reading: v.string(), readAfter: v.optional(v.unknown()) });

/** For a run, or one of its boards. What is damaged is passed on, to be refused as such. */
function withToolUsed(stored: unknown): unknown {
  const old = v.safeParse(OldReading, stored);
  if (!old.success || !isFields(stored)) return stored;
  const { reading, readAfter: after } = old.output;
  const tool = TOOL_FOR[/slot/i.test(reading) ? 'peek' : 'count'];
  return { ...stored, used: [{ tool, after, found: [reading] }] };
}

/** What was picked for a safe becomes the prize of the one before. The safes to come pay the tools that are still missing. */
function prizesOf(picks: readonly Pick[]): { guesses?: number; tool?: ToolId }[] {
  const missing = new Set(Object.values(TOOL_FOR));
  return SAFES.map((_, index) => {
    const pick = picks[index];
    if (pick === 'free-row') return { guesses: 1 };
    const tool = pick ? TOOL_FOR[pick] : [...missing][0];
    return tool && missing.delete(tool) ? { tool } : {};
  });
}

/** `played` has the stored board of each safe that was reached, where it was kept. */
function routeOf(seed: string, { tools, closed }: OldRun, played: readonly unknown[]): StoredRoute {
  const prizes = prizesOf(tools);
  const safes = SAFES.map(([id, floor, size], index) => {
    const [number, rules] = [index + 1, { ...CLASSIC_RULES, ...size }];
    const kept = v.safeParse(OldBoard, played[index]);
    const { secret, clues } = kept.success ? kept.output : {};
    const safeSeed = `run ${seed} ${number}`;
    const drawn = secretFromSeed(rules, safeSeed);
    // Clues take some finding, and a finished run has no use for those that it did not keep.
    const drawClues = (): string[] =>
      closed ? [] : puzzleClues(drawn, 'medium', saltOf({ seed: safeSeed })).map(rowToText);
    return {
      id,
      floor,
      ...encodeRules(rules),
      code: secret ?? clues?.[0]?.split(' ')[0] ?? codeToText(drawn),
      clues: id === 'puzzle-box' ? (clues ?? drawClues()) : undefined,
      ...prizes[index],
      points: number * POINTS.safe + (tools[index - 1] === 'count' ? POINTS.count : 0),
      spare: number * POINTS.spare,
    };
  });
  return { pool: POOL, safes };
}

/** Null if no run could have gone so. */
function choicesOf({ guesses, tools }: OldRun, { safes }: StoredRoute): StoredChoices | null {
  const freeRows = tools.filter((pick) => pick === 'free-row').length;
  if (tools.length !== guesses.length || freeRows > FREE_ROWS) return null;
  const choices: StoredChoices = [{ door: 1, kit: [], pool: POOL }];
  for (const [index, cost] of guesses.entries()) {
    const [before, safe] = [choices[index], safes[index]];
    if (!before || !safe || before.pool <= cost) return null;
    const kit = safe.tool ? [...before.kit, safe.tool] : before.kit;
    choices.push({ door: 1, kit, pool: before.pool - cost + (safe.guesses ?? 0) });
  }
  return choices;
}

/** Any other game is left as it is, and so is a run that cannot be read. */
export function withRouteWrittenOut(stored: Fields): Fields {
  if (!Object.keys(stored).some((key) => /run/i.test(key.normalize('NFKC')))) return stored;
  const game = respell(stored, ['run', 'locks']);
  const old = v.safeParse(OldRun, game.run);
  const seed = old.success && oldSeedIn(old.output.seed);
  if (!old.success || !seed || !isFields(game.run)) return stored;
  const { guesses, boards = [] } = old.output;
  const lost = Array<undefined>(Math.max(0, guesses.length - boards.length)).fill(undefined);
  const route = routeOf(seed, old.output, [...lost, ...boards, game]);
  const run = withToolUsed({
    ...respell(game.run, ['boards']),
    boards: boards.map(withToolUsed),
    choices: choicesOf(old.output, route) ?? undefined,
    route,
  });
  return { ...game, locks: route.safes[guesses.length]?.locks, run };
}
