// The one home of format versions. To change a format, add a step here and a fixture of the new
// version under src-main/storage/fixtures.
import { isFields, respell, type Fields } from './lenient';
import { withRouteWrittenOut } from './ten-safes-migration';

export type Format = 'settings' | 'unfinished' | 'record' | 'backup';
type Migration = (older: Fields) => Fields;

/** For a version that only adds what an older file can do without. */
const unchanged: Migration = (older) => older;

/** Whoever has booted a machine has played before. A damaged file may not say. */
const asNoNewcomer: Migration = (older) =>
  'bootedMachines' in respell(older, ['bootedMachines'])
    ? { offersCourse: false, ...older }
    : older;

function withRoutesWrittenOut(older: Fields): Fields {
  const { games, ...rest } = respell(older, ['games']);
  if (!isFields(games)) return older;
  const migrated = Object.entries(games).map(([saveSlot, game]): [string, unknown] => [
    saveSlot,
    isFields(game) ? withRouteWrittenOut(game) : game,
  ]);
  return { ...rest, games: Object.fromEntries(migrated) };
}

/** Step n turns version n + 1 into version n + 2. */
const STEPS: Record<Format, readonly Migration[]> = {
  // 2 adds `setups`, and more save slots. 3 adds `gamepads`.
  // 4 adds `layout`, `knowsRules` and more actions to bind. 5 adds `keepsNotes` and the action `aids`.
  // 6 adds `offersCourse` and the course's save slot. 7 adds a duel's `terms` and two save slots.
  // 8 adds `locks`, `knownLocks`, `freePlay` and the actions `hold` and `flag`. 9 adds `language`.
  settings: [
    unchanged,
    unchanged,
    unchanged,
    unchanged,
    asNoNewcomer,
    unchanged,
    unchanged,
    unchanged,
  ],
  // 2 adds more save slots. 3 adds `certain`. 4 adds `counts` and `graded`. 5 adds levels.
  // 6 adds runs and duels, and 7 their earlier boards, `lapsed`, `locks`, `held` and `flagged`.
  // 8 has a run's `choices`. 9 adds a duel's `first`, without which the same player opens every round.
  unfinished: [
    unchanged,
    unchanged,
    unchanged,
    unchanged,
    unchanged,
    unchanged,
    withRoutesWrittenOut,
    unchanged,
  ],
  // 2 adds levels. 3 adds runs and duels, and 4 their earlier boards, duels that were
  // given up, lapses that hold no secret, and `locks`. 5 has a run's `choices`. 6 adds a duel's `first`.
  record: [unchanged, unchanged, unchanged, withRouteWrittenOut, unchanged],
  backup: [],
};

export const currentVersion = (format: Format): number => STEPS[format].length + 1;

/** Brings stored fields up to the current version, and says if they come from a later one. */
export function migrate(format: Format, stored: Fields): { fields: Fields; newer: boolean } {
  const spelled = 'version' in stored ? stored : respell(stored, ['version']);
  const version = Math.max(1, Number(spelled.version) || 1);
  const fields = STEPS[format].slice(version - 1).reduce((older, step) => step(older), spelled);
  return { fields, newer: version > currentVersion(format) };
}
