import { shallowReactive, shallowRef } from 'vue';
import { gameTitle } from '../../../src-shared/modes';
import { lapsingGames } from '../../../src-shared/play/lapsing';
import type { Omission, Reason } from '../../../src-shared/profile/merge';
import { accept, type Result } from '../../../src-shared/result';
import type { Block } from '../../model/view';
import { lapseDailies } from '../daily/lapse-dailies';
import { backItem } from '../page/items';
import { text, type Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { startingPointOf } from '../starting/deal-game';
import type { StartNeeds } from '../starting/enter-game';
import { plural } from '../words';
import { backupLabel, gamesBeside } from './backup-labels';
import { canUseDialogs, runJob } from './file-job';

/** Three lines each at most, so that all of them fit one page. */
const WHY_LEFT_OUT: Record<Reason, (games: string) => string> = {
  'ended-differently': (games) => `Left out: ${games} that ended differently here.`,
  'over-here': (games) => `Left out: ${games} that you have already finished.`,
  'played-differently': (games) =>
    `Left out: ${games} that you have played further or differently.`,
  'slot-taken': (games) => `Left out: ${games} under way, as you have your own.`,
  'over-there': (games) => `Closed: ${games} that the backup has finished.`,
};

const NONE_FOUND = "No backup was found in Documents, or among the game's own.";

function omissionText({ reason, count, firstTitle }: Omission): Block {
  const games = count === 1 ? `1 ${firstTitle} game` : plural(count, 'game');
  return text(WHY_LEFT_OUT[reason](games), 'alert');
}

/** With no path, a dialog asks for one. */
async function restore(context: StartNeeds, path: string | null): Promise<Result<Block[]> | null> {
  const { bridge, preferences, play, daily } = context;
  const result = await bridge.request('restore', path);
  if (!result?.ok) return result;

  const restored = await bridge.request('start', null);
  preferences.adopt(restored.preferences);
  play.act({ kind: 'restore', start: startingPointOf(context, restored) });
  const lapsing = lapsingGames(play.state, context.today());
  lapseDailies(context);
  void daily.refresh();
  void context.course.refresh();
  return accept([
    text(`Restored, with ${plural(result.value, 'finished game')} that you did not have.`),
    ...(result.leftOut ?? []).map(omissionText),
    ...lapsing.map(({ game }) => text(`Lost: ${gameTitle(game)}, now too late.`, 'alert')),
  ]);
}

export function restoreScreen(context: StartNeeds): Screen {
  const { bridge } = context;
  const found = shallowRef<string[] | null>(null);
  const counts = shallowReactive(new Map<string, number | null>());
  let isOpen = true;

  /** A large backup takes a moment to count, so the numbers follow the list. */
  async function findAndCount(): Promise<void> {
    found.value = await bridge.request('findBackups', null);
    for (const path of found.value) {
      if (isOpen) counts.set(path, await bridge.request('countBackup', path));
    }
  }
  void findAndCount();

  const restoreItem = (label: string, path: string | null): Item => ({
    label,
    choose: () => void runJob(context, 'Restore', () => restore(context, path)),
  });

  function backupItem(path: string): Item {
    const item = restoreItem(backupLabel(path, found.value ?? []), path);
    const games = counts.get(path) ?? null;
    if (games === null) return item;
    return {
      ...item,
      value: gamesBeside(item.label, games),
      note: `${plural(games, 'finished game')}.`,
    };
  }

  const screen = pageScreen(context, () => ({
    name: 'restore',
    title: 'Restore',
    blocks: [
      text("A backup's games are added to yours, and its settings are taken."),
      ...(found.value?.length === 0 ? [text(NONE_FOUND, 'quiet')] : []),
    ],
    items: [
      ...(canUseDialogs(context) ? [restoreItem('Choose a file', null)] : []),
      ...(found.value ?? []).map(backupItem),
      backItem(context),
    ],
  }));
  return { ...screen, onLeave: () => (isOpen = false) };
}
