// Between two safes: the tool that is left behind, and then the doors.
import type { RunGame } from '../../../src-shared/games/game';
import {
  bossOn,
  doorsAhead,
  jobOf,
  kitToCarryOn,
  poolLeft,
  toolsAfter,
} from '../../../src-shared/games/run-standing';
import { KIT_SIZE } from '../../../src-shared/heist/kit';
import { isBoss, type Safe } from '../../../src-shared/heist/safe';
import type { ToolId } from '../../../src-shared/run-ids';
import type { ScreenIntent } from '../../model/intent';
import { lockNames, lockRules } from '../../model/lock-words';
import { kitWords } from '../../model/run-words';
import { say } from '../../model/say';
import { backItem, link } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import {
  bossWords,
  buildingOf,
  doorView,
  gradeFigures,
  isAlarming,
  parWords,
  scoreFigure,
} from './heist-views';
import { playFloorTune, type RunNeeds } from './start-run';

const storeyOf = (floor: number): keyof typeof say.run.floors =>
  floor === 1 ? 'shop' : floor === 2 ? 'office' : 'penthouse';

const toolCard = (tool: ToolId): Item => ({
  id: tool,
  label: say.tools.byId[tool].name,
  emblem: tool,
  note: say.tools.byId[tool].rule,
});

const lockWords = ({ rules }: Safe): string =>
  lockRules(rules.locks) || `${say.common.size(rules)}, and no lock.`;

function prizeNote({ prize: { tool, guesses } }: Safe, kit: readonly ToolId[]): string {
  if (tool)
    return `${say.tools.byId[tool].name}: ${say.tools.byId[tool].rule}${kit.length === KIT_SIZE ? ' Your kit is full.' : ''}`;
  return guesses > 0 ? `Crack it, and win ${say.common.guesses({ count: guesses })}.` : '';
}

/** What a screen reader says of a door, after its name. */
function doorWords(safe: Safe): string {
  const { rules } = safe;
  const parts = [say.common.size(rules), lockNames(rules.locks) || 'no lock', parWords(safe)];
  return [...parts, `prize: ${doorView(safe).prize}`].filter(Boolean).join(', ');
}

function kitListScreen(context: RunNeeds, kit: readonly ToolId[], boss?: Safe): Screen {
  return pageScreen(context, () => ({
    name: 'kit',
    title: 'Your kit',
    emblem: 'key',
    blocks: boss ? [text(`Boss: ${say.run.safes[boss.id]}. ${lockWords(boss)}`, 'accent')] : [],
    items: [...kit.map(toolCard), backItem(context)],
  }));
}

function doorsScreen(context: RunNeeds, run: RunGame, leftBehind?: ToolId): Screen {
  const { play, navigation, feedback } = context;
  const [doors, pool, shownAt] = [doorsAhead(run), poolLeft(run), context.now()];
  const kit = kitToCarryOn(jobOf(run), leftBehind) ?? [];
  const floor = doors[0]?.floor ?? 1;
  const boss = bossOn(run, floor);
  if (floor > jobOf(run).safe.floor || doors.some(isBoss)) playFloorTune(context, floor);

  function enter(safe: Safe, door: number): void {
    const events = play.act({ kind: 'by-kind', action: { kind: 'next-safe', door, leftBehind } });
    navigation.closeAll();
    // Tools that have something to say have just said it.
    if (!events.some(({ kind }) => kind === 'told'))
      feedback.announce(`${say.run.safes[safe.id]}. ${lockWords(safe)}`);
  }

  const doorItem = (safe: Safe, door: number): Item => ({
    id: `door-${door + 1}`,
    label: say.run.safes[safe.id],
    value: doorWords(safe),
    door: doorView(safe),
    note: [lockWords(safe), isBoss(safe) ? '' : prizeNote(safe, kit)].join('\n').trim(),
    choose: () => enter(safe, door),
  });

  const kitItem = link(context, 'kit', () => kitListScreen(context, kit, boss));
  const screen = pageScreen(context, () => ({
    name: 'doors',
    title: say.run.floors[storeyOf(floor)],
    heist: {
      scene: 'doors',
      floors: buildingOf(run),
      figures: [['Guesses', String(pool)], scoreFigure(run)],
      grade: gradeFigures(run)[0]?.join(' '),
      kit,
      isAlarmed: isAlarming(pool),
      shownAt,
    },
    blocks: boss ? [text(bossWords(boss))] : [],
    items: [
      ...doors.map(doorItem),
      {
        ...kitItem,
        note: `${kitWords(kit)}.\nSee their rules${boss ? ", and the boss's" : ''}.`,
      },
      backItem(context),
    ],
  }));
  const handle = (intent: ScreenIntent): void =>
    intent.kind === 'hint' ? kitItem.choose() : screen.handle(intent);
  return { ...screen, handle };
}

/** Nothing is left behind until a door has been taken, so Back from the doors can change this. */
function swapScreen(context: RunNeeds, run: RunGame): Screen {
  const tools = toolsAfter(jobOf(run));
  const leaveItem = (tool: ToolId, index: number): Item => ({
    ...toolCard(tool),
    value: index === KIT_SIZE ? 'New' : undefined,
    choose: () => context.navigation.open(doorsScreen(context, run, tool)),
  });
  return pageScreen(context, () => ({
    name: 'swap',
    title: 'Leave one tool behind',
    emblem: 'key',
    items: [
      ...tools.map(leaveItem),
      { ...backItem(context), note: `You can carry only ${KIT_SIZE} tools.` },
    ],
  }));
}

export const wayOnScreen = (context: RunNeeds, run: RunGame): Screen =>
  (kitToCarryOn(jobOf(run)) ? doorsScreen : swapScreen)(context, run);
