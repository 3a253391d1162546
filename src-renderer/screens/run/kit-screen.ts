// The kit at a safe, and aiming a tool, with the rows and the notes still in sight.
import { shallowRef } from 'vue';
import { toolMovesOf, type Board } from '../../../src-shared/engine/board';
import { digitOf, symbolsOf } from '../../../src-shared/engine/code';
import { isSpent, useProblem } from '../../../src-shared/heist/kit';
import { freshTargets, TOOLS, type Job } from '../../../src-shared/heist/tools';
import type { ToolId } from '../../../src-shared/run-ids';
import { symbolText } from '../../../src-shared/signs';
import type { BoardView } from '../../model/board-view';
import { lockRules } from '../../model/lock-words';
import type { NotePlace } from '../../model/notes-view';
import type { ScreenIntent } from '../../model/intent';
import { say } from '../../model/say';
import type { View } from '../../model/view';
import { actOnBoard } from '../coach/coach-screen';
import { symbolAtTurn } from '../game-view/focus';
import { plainBoardView } from '../game-view/plain-board-view';
import { backItem, choice, link, picker, unavailableItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { refusalWords, toolWorkWords } from '../words';
import { prizeWords } from './heist-views';

type KitNeeds = PageNeeds<'play' | 'present'>;
type Aim = 'slot' | 'symbol';

function boardBeside({ play, present }: KitNeeds): BoardView {
  const { active } = play.state;
  const own = present(active.saved.game).board(active.saved);
  return { ...plainBoardView(active), ...own, entry: null };
}

const use = (context: KitNeeds, tool: ToolId, target?: number): void =>
  actOnBoard(context, { kind: 'by-kind', action: { kind: 'use-tool', tool, target } });

/** It follows the picker. */
const USE_ITEM = 1;

/** The slot or the symbol, from 1, that was typed, dialled or clicked in the notes. */
function targetNamedBy(intent: ScreenIntent, board: Board, aim: Aim): number | undefined {
  if (intent.kind === 'symbol') return intent.symbol;
  if (aim === 'slot') return intent.kind === 'note' ? (intent.slot ?? 0) + 1 : undefined;
  if (intent.kind === 'dial') return symbolAtTurn(board, intent.turn);
  return intent.kind === 'note' ? intent.symbol : undefined;
}

function aimScreen(context: KitNeeds, job: Job, tool: ToolId, aim: Aim): Screen {
  const { board } = job;
  const { rules } = board;
  const targets = freshTargets(job, TOOLS[tool]).map((each) => each + Number(aim === 'slot'));
  const target = shallowRef(targets[0] ?? 1);

  const screen = pageScreen(context, () => {
    const shown = boardBeside(context);
    const [slot, symbol] = [target.value - 1, target.value];
    const pointedAt: NotePlace[] =
      aim === 'slot' ? symbolsOf(rules).map((each) => ({ symbol: each, slot })) : [{ symbol }];
    const question =
      aim === 'slot'
        ? say.run.kit.aimAtSlot({ slot: slot + 1 })
        : say.run.kit.aimAtSymbol({ symbol: symbolText(symbol) });
    return {
      name: 'tool',
      title: say.tools.byId[tool].name,
      emblem: tool,
      example: { ...shown, lights: { ...shown.lights, notes: pointedAt } },
      blocks: [text(question)],
      items: [
        picker(aim, targets, target.value, digitOf, (next) => (target.value = next)),
        choice('use-it', () => use(context, tool, aim === 'slot' ? slot : symbol)),
        backItem(context),
      ],
    };
  });

  function handle(intent: ScreenIntent): void {
    const named = targetNamedBy(intent, board, aim);
    const isNamed = named !== undefined && targets.includes(named);
    if (isNamed) target.value = named;
    const isAgreed = intent.kind === 'fire' && screen.selected() < USE_ITEM;
    screen.handle(isNamed || isAgreed ? { kind: 'select', index: USE_ITEM } : intent);
  }

  return { ...screen, handle };
}

function toolItem(context: KitNeeds, job: Job, tool: ToolId): Item {
  const { usedOn } = TOOLS[tool];
  const name = { id: tool, label: say.tools.byId[tool].name, note: say.tools.byId[tool].rule };
  const problem = useProblem(job, tool);
  if (problem) {
    const work = toolMovesOf(job.board).findLast((move) => move.tool === tool);
    const why = `${name.note}\n${work ? toolWorkWords(work) : refusalWords(problem)}`;
    const state = usedOn ? '' : say.run.kit.automatic;
    return {
      ...unavailableItem(context, name, why),
      value: isSpent(job, tool) ? say.run.kit.spent : state,
    };
  }
  const item =
    usedOn === 'slot' || usedOn === 'symbol'
      ? link(context, name, () => aimScreen(context, job, tool, usedOn))
      : choice(name, () => use(context, tool));
  return { ...item, value: say.run.kit.usable };
}

/** Its way out says what the safe's locks do, and what it pays. */
export function kitScreen(context: KitNeeds, job: Job): Screen {
  const { kit, safe } = job;
  const about = (): string[] => [
    kit.length === 0 ? say.run.kit.none : lockRules(safe.rules.locks),
    prizeWords(safe) && `${say.run.doors.prize({ prize: prizeWords(safe) })}.`,
  ];
  const screen = pageScreen(context, () => ({
    name: 'tools',
    title: say.run.kit.title,
    isKit: true,
    example: boardBeside(context),
    items: [
      ...kit.map((tool) => ({ ...toolItem(context, job, tool), emblem: tool })),
      { ...backItem(context), note: about().filter(Boolean).join('\n') },
    ],
  }));
  screen.select(
    Math.max(
      0,
      kit.findIndex((tool) => !useProblem(job, tool)),
    ),
  );

  /** Beside a board there is no line for a note, so it stands in the place of the words. */
  function view(): View {
    const page = screen.view();
    if (page.kind !== 'page') return page;
    return { ...page, emblem: kit[page.selected] ?? 'key', blocks: [text(page.note)] };
  }

  const handle = (intent: ScreenIntent): void =>
    screen.handle(intent.kind === 'hint' ? { kind: 'menu' } : intent);
  return { ...screen, view, handle };
}
