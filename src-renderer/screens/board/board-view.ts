import type { Hand } from '../../../src-shared/play/hand';
import { isBlankGrid } from '../../../src-shared/play/note-grid';
import { purposeOf } from '../../../src-shared/play/purpose';
import { holdsRowBack, type Remark } from '../../../src-shared/play/remark';
import type { Session } from '../../../src-shared/play/session';
import type { Statistics } from '../../../src-shared/profile/statistics';
import type { BoardView, ToolView } from '../../model/board-view';
import type { Focus } from '../game-view/focus';
import { plainBoardView, sightOf } from '../game-view/plain-board-view';
import { resultView } from '../game-view/result-view';
import { toolsIn } from './board-commands';
import type { Guide } from './board-guide';
import { boardPrompts } from './prompts';
import { remarkWords } from './remark-words';

/** What a board shows besides its game. */
export interface Surroundings extends Pick<
  BoardView,
  'layout' | 'aside' | 'warning' | 'choices' | 'selected'
> {
  readonly guide: Guide;
  readonly focus: Focus;
  readonly knowsRules: boolean;
  /** The symbol that the dial points at. */
  readonly aimed: number | null;
  /** Whether the player has scrolled back to the first rows of a long game. */
  readonly isLookingBack: boolean;
  /** Those of a finished game's peers, once they have been counted. */
  readonly statistics?: Statistics;
}

function toolViews({ guide: { effects }, focus }: Surroundings): ToolView[] {
  const underCursor = focus.kind === 'tool' ? focus.tool : null;
  return toolsIn(effects).map((tool) => ({
    tool,
    label: effects.get(tool) ?? '',
    hasCursor: tool === underCursor,
  }));
}

/** A secret and marks have no notes, so their rules stay. */
function showsRules(session: Session, { knowsRules, focus }: Surroundings): boolean {
  if (purposeOf(session.game) !== 'guess') return true;
  return !knowsRules && focus.kind !== 'notes' && isBlankGrid(session);
}

const saysToFire = (remark: Remark | null): boolean =>
  remark !== null && (holdsRowBack(remark) || remark.kind === 'suggested');

/** The hand as its player sees it. */
export function boardView(hand: Hand, surroundings: Surroundings): BoardView {
  const { layout, guide, focus, aimed, statistics, aside, warning, choices, selected } =
    surroundings;
  const { session } = hand;
  // In the notes, fire would not do what such a remark says.
  const remark = focus.kind === 'notes' && saysToFire(hand.remark) ? null : hand.remark;
  const plain = plainBoardView(hand, focus);
  return {
    ...plain,
    layout,
    ...sightOf(session.game, surroundings.isLookingBack),
    showsRules: showsRules(session, surroundings),
    tools: plain.status === 'playing' ? toolViews(surroundings) : [],
    // The dial would give a secret away.
    dial: guide.hasDial ? { aimed: purposeOf(session.game) === 'secret' ? null : aimed } : null,
    result: resultView(session, statistics),
    prompts: boardPrompts(hand, guide, layout, focus),
    message: remark ? remarkWords(remark, guide.controls) : '',
    messageSubmits: saysToFire(remark),
    aside,
    warning,
    choices,
    selected,
  };
}
