// Between two safes: the tool that is left behind, and then the doors.
import type { RunGame } from '../../../src-shared/games/game';
import {
  bossOn,
  doorsAhead,
  gradeOf,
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
import { backItem, choice } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { bossOf, buildingOf, doorView, isAlarming, parWords, scoreFigure } from './heist-views';
import { playFloorTune, type RunNeeds } from './start-run';

const floorTitle = (floor: number): string =>
  [say.run.floors.shop, say.run.floors.office][floor - 1] ?? say.run.floors.penthouse;

const toolCard = (tool: ToolId): Item => ({
  id: tool,
  label: say.tools.byId[tool].name,
  emblem: tool,
  note: say.tools.byId[tool].rule,
});

const lockWords = ({ rules }: Safe): string =>
  lockRules(rules.locks) || say.run.doors.plainSafe({ size: say.common.size(rules) });

function prizeNote({ prize: { tool, guesses } }: Safe, kit: readonly ToolId[]): string {
  if (!tool) return guesses > 0 ? say.run.doors.paysGuesses({ count: guesses }) : '';
  const about = `${say.tools.byId[tool].name}: ${say.tools.byId[tool].rule}`;
  return kit.length === KIT_SIZE ? `${about} ${say.run.doors.kitIsFull}` : about;
}

/** What a screen reader says of a door, after its name. */
function doorWords(safe: Safe): string {
  const { rules } = safe;
  const parts = [
    say.common.size(rules),
    lockNames(rules.locks) || say.run.doors.noLock,
    parWords(safe),
  ];
  return [...parts, say.run.doors.prize({ prize: doorView(safe).prize })]
    .filter(Boolean)
    .join(', ');
}

function kitListScreen(context: RunNeeds, kit: readonly ToolId[], boss?: Safe): Screen {
  return pageScreen(context, () => ({
    name: 'kit',
    title: say.run.kit.listTitle,
    emblem: 'key',
    blocks: boss
      ? [
          text(
            say.run.doors.boss({ name: say.run.safes[boss.id], locks: lockWords(boss) }),
            'accent',
          ),
        ]
      : [],
    items: [...kit.map(toolCard), backItem(context)],
  }));
}

function doorsScreen(context: RunNeeds, run: RunGame, leftBehind?: ToolId): Screen {
  const { play, navigation } = context;
  const [doors, pool, shownAt] = [doorsAhead(run), poolLeft(run), context.now()];
  const kit = kitToCarryOn(jobOf(run), leftBehind) ?? [];
  const floor = doors[0]?.floor ?? 1;
  const [boss, grade] = [bossOn(run, floor), gradeOf(run)];
  if (floor > jobOf(run).safe.floor || doors.some(isBoss)) playFloorTune(context, floor);

  function enter(door: number): void {
    play.act({ kind: 'by-kind', action: { kind: 'next-safe', door, leftBehind } });
    navigation.closeAll();
  }

  const doorItem = (safe: Safe, door: number): Item => ({
    id: `door-${door + 1}`,
    label: say.run.safes[safe.id],
    value: doorWords(safe),
    door: doorView(safe),
    note: [lockWords(safe), isBoss(safe) ? '' : prizeNote(safe, kit)].join('\n').trim(),
    choose: () => enter(door),
  });

  const openKit = (): void => navigation.open(kitListScreen(context, kit, boss));
  const screen = pageScreen(context, () => ({
    name: 'doors',
    title: floorTitle(floor),
    heist: {
      scene: 'doors',
      floors: buildingOf(run),
      figures: [[say.run.figures.guesses, String(pool)], scoreFigure(run)],
      grade: grade ? say.run.gradeNumber({ grade }) : undefined,
      kit,
      isAlarmed: isAlarming(pool),
      shownAt,
    },
    blocks: boss ? [text(say.run.doors.boss(bossOf(boss)))] : [],
    items: [
      ...doors.map(doorItem),
      {
        ...choice('kit', openKit),
        note: `${kitWords(kit)}.\n${boss ? say.run.doors.seeRulesAndBoss : say.run.doors.seeRules}`,
      },
      backItem(context),
    ],
  }));
  const handle = (intent: ScreenIntent): void =>
    intent.kind === 'hint' ? openKit() : screen.handle(intent);
  return { ...screen, handle };
}

/** Nothing is left behind until a door has been taken, so Back from the doors can change this. */
function swapScreen(context: RunNeeds, run: RunGame): Screen {
  const tools = toolsAfter(jobOf(run));
  const leaveItem = (tool: ToolId, index: number): Item => ({
    ...toolCard(tool),
    value: index === KIT_SIZE ? say.run.kit.justWon : undefined,
    choose: () => context.navigation.open(doorsScreen(context, run, tool)),
  });
  return pageScreen(context, () => ({
    name: 'swap',
    title: say.run.kit.leaveOne,
    emblem: 'key',
    items: [
      ...tools.map(leaveItem),
      { ...backItem(context), note: say.run.kit.limit({ count: KIT_SIZE }) },
    ],
  }));
}

export const wayOnScreen = (context: RunNeeds, run: RunGame): Screen =>
  (kitToCarryOn(jobOf(run)) ? doorsScreen : swapScreen)(context, run);
