// The chart of skill, its trend, and what to practise.
import {
  isAboutAsking,
  TAPES,
  tapeTeaching,
  type NumberedTape,
} from '../../../src-shared/course/levels';
import { sum } from '../../../src-shared/numbers';
import type { Mistake } from '../../../src-shared/play/play-state';
import { GAMES_FOR_A_TREND, mostMissed, trendOf } from '../../../src-shared/profile/progress';
import type { Grading } from '../../../src-shared/solver/grading';
import { say } from '../../model/say';
import type { Block } from '../../model/view';
import { named } from '../choices';
import type { Context } from '../context';
import { tapeTitle } from '../course/course-words';
import { tapeScreen } from '../course/tape-screen';
import { buttonRow } from '../page/columns';
import { backItem, link, unavailableItem } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { waitingBlock } from '../page/waiting-screens';
import type { Item, Screen } from '../screen';
import { practise } from '../starting/next-game';
import type { RecentSkill } from './recent-skill';

function trendBlock(gradings: readonly Grading[]): Block {
  const trend = trendOf(gradings.map(({ skill }) => skill));
  if (!trend)
    return text(say.records.skill.trendNeeds({ count: GAMES_FOR_A_TREND - gradings.length }));
  const words = {
    steady: say.records.skill.steady,
    rising: say.records.skill.rising(trend),
    falling: say.records.skill.falling(trend),
  };
  const tone = trend.direction === 'falling' ? 'accent' : 'good';
  return { kind: 'text', text: words[trend.direction], tone, isTall: true };
}

interface Weakness {
  readonly words: string;
  /** The tape that teaches it. */
  readonly tape?: NumberedTape;
}

/** A player who misses no deduction may still make weak guesses. */
function weaknessIn(gradings: readonly Grading[]): Weakness {
  const missed = mostMissed(gradings);
  if (missed)
    return {
      words: say.records.skill.mostMissed({
        name: say.coach.techniques[missed.technique],
        count: missed.times,
      }),
      tape: tapeTeaching(missed.technique),
    };
  const weakQuestions = sum(gradings.map((grading) => grading.weakQuestions));
  return weakQuestions > 0
    ? {
        words: say.records.skill.weakGuesses({ count: weakQuestions }),
        tape: TAPES.find(isAboutAsking),
      }
    : { words: say.records.skill.flawless };
}

/** The latest game's come first. A game gives only its first, since playing on from that shows its code. */
const mistakesIn = ({ boards, gradingOf }: RecentSkill): Mistake[] =>
  (boards() ?? []).toReversed().flatMap((board) => {
    const [miss] = gradingOf(board)?.misses ?? [];
    return miss ? [{ board, rowIndex: miss.rowIndex }] : [];
  });

export function skillScreen(context: Context, recent: RecentSkill): Screen {
  const weakness = (): Weakness | undefined =>
    recent.isDone() && recent.gradings().length > 0 ? weaknessIn(recent.gradings()) : undefined;

  function blocks(): Block[] {
    const [boards, gradings, found] = [recent.boards(), recent.gradings(), weakness()];
    if (!boards) return [waitingBlock(context, say.records.counting)];
    if (boards.length === 0) return [text(say.records.skill.empty)];
    const chart: Block = {
      kind: 'chart',
      caption: say.records.skill.chart({ count: boards.length }),
      values: boards.map((board) => recent.gradingOf(board)?.skill ?? null),
    };
    const progress = say.records.skill.grading({ graded: gradings.length, count: boards.length });
    return found
      ? [chart, trendBlock(gradings), text(found.words)]
      : [chart, text(recent.isDone() ? say.common.coachIsStuck : progress)];
  }

  function practiceItem(): Item {
    const found = mistakesIn(recent);
    return found.length > 0
      ? {
          ...named('practise-mistakes'),
          note: say.records.skill.mistakes({ count: found.length }),
          choose: () => practise(context, found),
        }
      : unavailableItem(context, 'practise-mistakes', say.records.skill.noMistakes);
  }

  function tapeItems(): Item[] {
    const tape = weakness()?.tape;
    if (!tape) return [];
    const name = {
      id: 'tape',
      label: tapeTitle(context, tape),
      note: say.records.skill.tape,
    };
    return [link(context, name, () => tapeScreen(context, tape))];
  }

  const screen = pageScreen(context, () => ({
    name: 'skill',
    title:
      recent.gradings().length > 0
        ? say.records.skill.title({ skill: recent.meanText() })
        : say.choices.skill.label,
    emblem: 'bullseye',
    exhibit: recent.boards()?.length ? { kind: 'skill' } : undefined,
    blocks: blocks(),
    items: [...buttonRow([practiceItem(), ...tapeItems()]), backItem(context)],
  }));
  return { ...screen, questions: recent.questions };
}
