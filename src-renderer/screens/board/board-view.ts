import type { Game } from '../../../src-shared/engine/game';
import type { Hand, ShownHint } from '../../../src-shared/play/hand';
import { isBlankGrid } from '../../../src-shared/play/note-grid';
import { purposeOf } from '../../../src-shared/play/purpose';
import { holdsRowBack, type Remark } from '../../../src-shared/play/remark';
import type { Session } from '../../../src-shared/play/session';
import { STAR } from '../../../src-shared/signs';
import type { BoardView, ToolView } from '../../model/board-view';
import type { Command, Tool } from '../../model/intent';
import { keyTip } from '../control-names';
import type { Focus } from '../game-view/focus';
import { hintInSight, nextHintWords } from '../game-view/hint-view';
import { plainBoardView, sightOf } from '../game-view/plain-board-view';
import { resultView, type Afterword } from '../game-view/result-view';
import { toolsIn, type Guide } from './board-guide';
import { boardPrompts } from './prompts';
import { remarkWords } from './remark-words';

/** What a board shows besides its game. */
export interface Surroundings extends Pick<
  BoardView,
  'layout' | 'offer' | 'aside' | 'warning' | 'choices' | 'selected'
> {
  readonly guide: Guide;
  readonly focus: Focus;
  readonly knowsRules: boolean;
  /** The symbol that the dial points at. */
  readonly aimed: number | null;
  /** How far the player has scrolled back through a long game. */
  readonly screensBack: number;
  readonly afterword: Afterword;
}

/** A hint leaves no room for prompts, so its buttons name their own keys. */
function labelUnderHint(
  { effects, controls }: Guide,
  tool: Tool,
  { hint }: ShownHint,
  { assisted }: Game,
): string {
  const named = (command: Command, effect: string): string =>
    (controls.device !== 'pointer' && keyTip(controls, command, effect)) || effect;
  const effect = effects.get(tool) ?? '';
  if (tool === 'fire') return effect;
  if (hint.kind === 'objection')
    return tool === 'erase'
      ? named('fire', 'Try again')
      : named(tool, assisted ? effect : `${effect}, costs a ${STAR}`);
  return tool === 'erase' ? 'Close' : named(tool, effect);
}

function toolViews({ guide, focus }: Surroundings, hand: Hand): ToolView[] {
  const shown = hintInSight(hand, focus);
  // A hint that the notes have put out of sight is simply brought back.
  const usualLabel = (tool: Tool): string =>
    tool === 'coach' && hand.hint ? nextHintWords(null) : (guide.effects.get(tool) ?? '');
  return toolsIn(guide, shown).map((tool) => ({
    tool,
    label: shown ? labelUnderHint(guide, tool, shown, hand.session.game) : usualLabel(tool),
    hasCursor: focus.kind === 'tool' && focus.tool === tool,
  }));
}

/** A secret and marks have no notes, so their rules stay. */
function showsRules(session: Session, { knowsRules, focus }: Surroundings): boolean {
  if (session.game.exercise) return session.game.exercise.task === 'learn';
  if (purposeOf(session.game) !== 'guess') return true;
  return (
    !knowsRules && session.counts.length === 0 && focus.kind !== 'notes' && isBlankGrid(session)
  );
}

const saysToFire = (remark: Remark | null): boolean =>
  remark !== null && (holdsRowBack(remark) || remark.kind === 'suggested');

/** The hand as its player sees it. */
export function boardView(hand: Hand, surroundings: Surroundings): BoardView {
  const { layout, guide, focus, aimed, afterword, offer, aside, warning, choices, selected } =
    surroundings;
  const { session } = hand;
  // In the notes, fire would not do what such a remark says.
  const remark = focus.kind === 'notes' && saysToFire(hand.remark) ? null : hand.remark;
  const plain = plainBoardView(hand, focus);
  return {
    ...plain,
    layout,
    ...sightOf(session.game, surroundings.screensBack),
    showsRules: showsRules(session, surroundings),
    tools: plain.status === 'playing' ? toolViews(surroundings, hand) : [],
    // The dial would give a secret away.
    dial: guide.hasDial ? { aimed: purposeOf(session.game) === 'secret' ? null : aimed } : null,
    result: resultView(session, afterword),
    prompts: boardPrompts(hand, guide, layout, focus),
    message: remark ? remarkWords(remark, guide.controls) : '',
    messageSubmits: saysToFire(remark),
    offer,
    aside,
    warning,
    choices,
    selected,
  };
}
