import * as v from 'valibot';
import { STRENGTHS } from '../engine/board';
import { GRADES } from '../engine/puzzle';
import { SAVE_SLOTS } from '../games/game';
import { FREE_PLAY_MODES, rulesIn, setupProblem, type LastSetups } from '../games/modes';
import { LAYOUTS } from '../layouts';
import { LOCK_IDS } from '../lock-ids';
import { MACHINE_IDS } from '../machine-ids';
import { DEFAULT_MODE, MODES, type Mode } from '../mode-ids';
import type { Flaw, Salvage } from './flaw';
import { StoredTerms } from './game-codec';
import { asMeant, caseless, flawIn, respell, whole, word, type Fields } from './lenient';
import { decodeRules, RULE_FIELDS } from './stored-board';

export const PRESETS = ['off', 'monitor', 'television', 'worn'] as const;
export type Preset = (typeof PRESETS)[number];

/** Volume and the picture's adjustments run from 0 to this. */
export const MAX_LEVEL = 10;
/** The level at which an adjustment leaves its preset as it is. */
export const NEUTRAL_LEVEL = 5;

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** What a key or a button can be bound to. */
export const ACTIONS = [
  'fire',
  ...DIRECTIONS,
  'erase',
  'repeat',
  'menu',
  'switch',
  // A hint, and the coach's page of other aids.
  'hint',
  'aids',
  'notes',
  'fill',
  'hold',
  'flag',
  'daily',
  'layout',
  'close-up',
] as const;
export type Action = (typeof ACTIONS)[number];
export type Bindings<T> = Partial<Record<Action, T>>;

/** The setting for `language` that follows the system. */
export const SYSTEM_LANGUAGE = 'system';

export const MAX_PAD_LAYOUTS = 32;
export const MAX_PAD_NAME_LENGTH = 200;

/** In settings.json, the hint's key and button are listed under `coach`. */
const storedNameOf = (action: string): string => (action === 'hint' ? 'coach' : action);

const underStoredNames = <T>(bound: Bindings<T>): Fields =>
  Object.fromEntries(Object.entries(bound).map(([action, input]) => [storedNameOf(action), input]));

function bindings<T>(input: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, Bindings<T>> {
  const names = [...ACTIONS, storedNameOf('hint')];
  return v.pipe(
    caseless(Object.fromEntries(names.map((name) => [name, v.optional(input)]))),
    v.transform(({ coach, ...bound }) => (coach === undefined ? bound : { ...bound, hint: coach })),
  );
}

const level = whole(0, MAX_LEVEL);
const coordinate = whole(-100_000, 100_000);
const extent = whole(1, 100_000);

const WindowPlace = caseless({
  x: v.optional(coordinate),
  y: v.optional(coordinate),
  width: extent,
  height: extent,
  maximized: v.boolean(),
});
export type WindowPlace = v.InferOutput<typeof WindowPlace>;

const lastSetupIn = (mode: Mode): v.GenericSchema<unknown, NonNullable<LastSetups[Mode]>> =>
  caseless({
    rules: v.pipe(
      caseless(RULE_FIELDS),
      v.transform((stored) => rulesIn(mode, decodeRules(stored))),
      v.check((rules) => setupProblem({ mode, rules }) === null),
    ),
    grade: word(GRADES),
    strength: word(STRENGTHS),
    terms: v.optional(StoredTerms),
  });
const Setups: v.GenericSchema<unknown, LastSetups> = caseless(
  Object.fromEntries(MODES.map((mode) => [mode, v.optional(lastSetupIn(mode))])),
);

/** What the player chooses in the game, and so all that the renderer may change. */
export const Preferences = v.strictObject({
  machine: word(MACHINE_IDS),
  bootedMachines: v.pipe(v.array(word(MACHINE_IDS)), v.maxLength(MACHINE_IDS.length)),
  /** The save slot of the game that a launch goes on with. */
  saveSlot: word(SAVE_SLOTS),
  setups: Setups,
  /** Whose setup the Free play page opens with. */
  freePlay: word(FREE_PLAY_MODES),
  /** Those under which a game has been finished, or its notes opened. The board explains any other. */
  knownLocks: v.pipe(v.array(word(LOCK_IDS)), v.maxLength(LOCK_IDS.length)),
  layout: word(LAYOUTS),
  /** A tag such as `es`. Anything that is no language of this version, as `system` is not, follows the system. */
  language: v.pipe(v.string(), v.trim(), v.toLowerCase(), v.regex(/^[a-z][\w.@-]{1,34}$/)),
  /** False until a game has been finished or the notes opened. Until then the board shows the rules. */
  knowsRules: v.boolean(),
  /** True until the board has offered the course's first level. */
  offersCourse: v.boolean(),
  preset: word(PRESETS),
  curvature: level,
  scanlines: level,
  glow: level,
  closeUp: v.boolean(),
  highContrast: v.boolean(),
  reducedMotion: v.boolean(),
  volume: level,
  muted: v.boolean(),
  enterConfirms: v.boolean(),
  /** Whether the coach notes all that follows from one row at a time. */
  keepsNotes: v.boolean(),
  rumble: v.boolean(),
  /** False shuts out every pad, for a computer on which something else passes for one. */
  gamepads: v.boolean(),
  /** A capital letter, a key's name such as Home, or for any other key its KeyboardEvent.code. */
  keys: bindings(v.pipe(v.string(), v.regex(/^\w{1,32}$/))),
  /** Button numbers, for "standard" pads and for each unmapped one by its name. */
  pads: v.pipe(
    v.record(
      v.pipe(v.string(), v.toLowerCase(), v.maxLength(MAX_PAD_NAME_LENGTH)),
      bindings(whole(0, 255)),
    ),
    v.maxEntries(MAX_PAD_LAYOUTS),
  ),
});
export type Preferences = Readonly<v.InferOutput<typeof Preferences>>;

const FIELDS = { ...Preferences.entries, fullscreen: v.boolean(), window: WindowPlace };

export interface Settings extends Preferences {
  readonly fullscreen: boolean;
  readonly window: WindowPlace;
}

export const DEFAULT_PREFERENCES: Preferences = {
  machine: MACHINE_IDS[0],
  bootedMachines: [],
  saveSlot: DEFAULT_MODE,
  setups: {},
  freePlay: 'boards',
  knownLocks: [],
  layout: 'large',
  language: SYSTEM_LANGUAGE,
  knowsRules: false,
  offersCourse: true,
  preset: 'television',
  curvature: NEUTRAL_LEVEL,
  scanlines: NEUTRAL_LEVEL,
  glow: NEUTRAL_LEVEL,
  closeUp: false,
  highContrast: false,
  reducedMotion: false,
  volume: 6,
  muted: false,
  enterConfirms: false,
  keepsNotes: false,
  rumble: true,
  gamepads: true,
  keys: {},
  pads: {},
};

export const DEFAULT_SETTINGS: Settings = {
  ...DEFAULT_PREFERENCES,
  fullscreen: false,
  window: { width: 1280, height: 800, maximized: false },
};

/** The files call the save slot `table`. */
export function encodeSettings(settings: Settings): Fields {
  const pads = Object.entries(settings.pads).map(([name, bound]) => [
    name,
    underStoredNames(bound),
  ]);
  const { saveSlot, ...others } = settings;
  return {
    ...others,
    table: saveSlot,
    keys: underStoredNames(settings.keys),
    pads: Object.fromEntries(pads),
  };
}

/** Keeps every field that is valid, and takes the others from `fallback`. A key that it does not know is passed over. */
export function salvageSettings(stored: Fields, fallback: Settings): Salvage<Settings> {
  const { table, ...fields } = respell(stored, ['table', ...Object.keys(FIELDS)]);
  if (table !== undefined) fields.saveSlot = table;
  const kept: Fields = {};
  let flaw: Flaw | undefined;
  for (const [name, schema] of Object.entries(FIELDS)) {
    if (fields[name] === undefined || fields[name] === null) continue;
    const meant = asMeant(schema, fields[name]);
    const result = v.safeParse(schema, meant);
    if (result.success) kept[name] = result.output;
    else flaw ??= flawIn(schema, meant, name === 'saveSlot' ? 'table' : name);
  }
  return { value: { ...fallback, ...kept }, flaw };
}
