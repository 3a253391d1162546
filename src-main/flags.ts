import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { LEVEL_IDS, TAPES } from '../src-shared/course/levels';
import { MAX_SEED_LENGTH } from '../src-shared/engine/deal';
import { parseGameCode } from '../src-shared/engine/game-code';
import { lockedSetup, MODE_RULES } from '../src-shared/games/modes';
import { firstLanguageOf, LANGUAGE_IDS } from '../src-shared/languages';
import { refusalInEnglish } from '../src-shared/languages/en/refusals';
import { LAYOUTS } from '../src-shared/layouts';
import { LOCK_IDS } from '../src-shared/lock-ids';
import { MACHINE_IDS } from '../src-shared/machine-ids';
import { MODES } from '../src-shared/mode-ids';
import { word } from '../src-shared/profile/lenient';
import { isTypo } from '../src-shared/refusals';
import { accept, refuse, type Result } from '../src-shared/result';

const OPTIONS = {
  machine: { type: 'string', value: MACHINE_IDS.join('|'), help: 'start on this machine' },
  layout: { type: 'string', value: LAYOUTS.join('|'), help: 'draw the Classic board this way' },
  lang: { type: 'string', value: LANGUAGE_IDS.join('|'), help: 'show this language, this once' },
  mode: { type: 'string', value: 'MODE', help: `play ${MODES.join(', ')}` },
  lock: { type: 'string', value: 'NAME', help: `play under a lock: ${LOCK_IDS.join(', ')}` },
  level: { type: 'string', value: 'TAPE-LEVEL', help: 'play a level of the course, such as 3-5' },
  game: { type: 'string', value: 'TEXT', help: 'play the secret that this text always gives' },
  code: { type: 'string', value: 'CODE', help: 'play a game code' },
  fullscreen: { type: 'boolean', help: 'start in fullscreen' },
  windowed: { type: 'boolean', help: 'start in a window' },
  'full-effect': { type: 'boolean', help: 'keep the whole CRT effect, however slow the GPU' },
  'user-data-dir': { type: 'string', value: 'DIR', help: 'keep settings and games in DIR' },
  help: { type: 'boolean', help: 'show this text' },
  version: { type: 'boolean', help: 'show the version' },
} as const;
type Name = keyof typeof OPTIONS;

const oneOf = <const W extends readonly string[]>(words: W): v.GenericSchema<unknown, W[number]> =>
  v.message(word(words), (issue) => `must be one of ${words.join(', ')}, not ${issue.received}`);

function isListOfLocks(text: string): boolean {
  const names = text.trim().split(/[\s,+]+/);
  return names.length > 1 && names.every((name) => v.is(word(LOCK_IDS), name));
}

/** Also checks the flags that a second launch hands over. */
export const Flags = v.partial(
  v.object({
    machine: oneOf(MACHINE_IDS),
    layout: oneOf(LAYOUTS),
    // Chromium has a switch of this name too, which takes any language. One that the game lacks gets English.
    lang: v.pipe(
      v.string(),
      v.trim(),
      v.regex(
        /^[a-z]{2,3}([-_.@][\w.@-]+)?$/i,
        (issue) => `must be one of ${LANGUAGE_IDS.join(', ')}, not ${issue.received}`,
      ),
      v.transform((tag) => firstLanguageOf([tag])),
    ),
    mode: oneOf(MODES),
    lock: v.pipe(
      v.string(),
      v.check(
        (text) => !isListOfLocks(text),
        `takes one lock. ${refusalInEnglish({ kind: 'several-locks' })}`,
      ),
      v.transform((text): unknown => text),
      oneOf(['none', ...LOCK_IDS]),
    ),
    level: v.message(
      word(LEVEL_IDS),
      (issue) =>
        `must be a tape from 1 to ${TAPES.length} and a level from 1 to 8, as in 3-5, not ${issue.received}`,
    ),
    game: v.pipe(
      v.string(),
      v.maxLength(MAX_SEED_LENGTH, `takes at most ${MAX_SEED_LENGTH} characters`),
    ),
    code: v.pipe(
      v.string(),
      v.rawCheck(({ dataset, addIssue }) => {
        const game = parseGameCode(String(dataset.value));
        if (game.ok) return;
        const verdict = isTypo(game.reason) ? 'is not a game code' : 'cannot be played';
        addIssue({ message: `${verdict}. ${refusalInEnglish(game.reason)}` });
      }),
    ),
    fullscreen: v.boolean(),
    windowed: v.boolean(),
    'full-effect': v.boolean(),
    'user-data-dir': v.string(),
    help: v.boolean(),
    version: v.boolean(),
  }),
);
export type Flags = v.InferOutput<typeof Flags>;

const isOurs = (name: string): name is Name => Object.hasOwn(OPTIONS, name);

function spelling(name: Name): string {
  const option = OPTIONS[name];
  return 'value' in option ? `--${name}=${option.value}` : `--${name}`;
}

export function usage(): string {
  const lines = Object.keys(OPTIONS)
    .filter(isOurs)
    .map((name) => `  ${spelling(name).padEnd(26)}${OPTIONS[name].help}`);
  const closing = 'Other switches pass through to Chromium and Node.';
  return ['Usage: codebreaker-cabinet [flags]', '', ...lines, '', closing].join('\n');
}

function conflictIn({ fullscreen, windowed, code, game, mode, level, lock }: Flags): string | null {
  if (fullscreen && windowed) return '--fullscreen and --windowed';
  if (lock && (code ?? level)) return `--lock and ${code ? '--code' : '--level'}`;
  if (level && (code ?? game)) return `--level and ${code ? '--code' : '--game'}`;
  if (level && mode && !MODE_RULES[mode].flags.includes('level'))
    return `--level and --mode=${mode}`;
  if (code && (game ?? mode)) return `--code and ${game ? '--game' : '--mode'}`;
  return game && mode && !MODE_RULES[mode].flags.includes('game')
    ? `--game and --mode=${mode}`
    : null;
}

export function parseFlags(args: string[]): Result<Flags, string> {
  const { values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option' || !isOurs(token.name)) continue;
    const tookNextFlag = !token.inlineValue && token.value?.startsWith('--');
    if (OPTIONS[token.name].type === 'boolean') {
      if (token.value !== undefined) return refuse(`--${token.name} takes no value`);
    } else if (!token.value || tookNextFlag) {
      return refuse(`--${token.name} needs a value: ${spelling(token.name)}`);
    }
  }

  const locks = tokens.filter((token) => token.kind === 'option' && token.name === 'lock');
  if (new Set(locks.map((token) => 'value' in token && token.value)).size > 1)
    return refuse(`--lock takes one lock. ${refusalInEnglish({ kind: 'several-locks' })}`);

  const flags = v.safeParse(Flags, values);
  if (!flags.success) {
    const [issue] = flags.issues;
    return refuse(`--${v.getDotPath(issue) ?? ''} ${issue.message}`);
  }
  const conflict = conflictIn(flags.output);
  if (conflict) return refuse(`${conflict} cannot be used together`);
  const { game, mode, lock } = flags.output;
  const locked = lock && lockedSetup(lock, mode);
  if (locked && !locked.ok)
    return refuse(
      `--lock=${lock} and --mode=${mode ?? ''} cannot be used together. ${refusalInEnglish(locked.reason)}`,
    );
  const typo = game && mode && MODE_RULES[mode].seedRefusal(game);
  return typo
    ? refuse(`--game looks like a run's seed, but is not one. ${refusalInEnglish(typo)}`)
    : accept(flags.output);
}
