// What the eye takes in at a glance, and a screen reader would not say by itself.
import type { BoardView } from '../model/board-view';
import { rowInWords } from '../model/row-words';
import { legendText, promptText } from '../model/text';
import type { PageView, View } from '../model/view';
import { asProse } from './spoken';
import { standingInProse } from './words';

const taskOf = ({ goal, task }: BoardView): string[] => (task?.tip ? [goal, task.tip] : [goal]);

function introductionTo(view: BoardView): string[] {
  const { heading, progress, rows, legend, prompts, offer } = view;
  return [
    heading ?? '',
    ...taskOf(view),
    standingInProse(view),
    ...rows.map(rowInWords),
    progress,
    ...(view.showsRules ? legend.map(legendText) : []),
    ...prompts.map(promptText),
    ...(offer ? [offer.words, offer.how] : []),
  ];
}

export class Briefer {
  private subject = '';
  private task: readonly string[] = [];
  private item = { place: '', value: '' };

  /** Empty if there is nothing new. */
  newsOf(view: View, gameId: string): string {
    if (view.kind === 'page') return this.newValueOn(view);
    this.item = { place: '', value: '' };
    return view.kind === 'board' ? this.newsOfBoard(view, gameId) : '';
  }

  /** Orca ignores a menu item's change of name, so a setting would change in silence. */
  private newValueOn({ name, title, items, selected }: PageView): string {
    const before = this.item;
    const { id, label = '', value = '' } = items[selected] ?? {};
    this.item = { place: [name, title, id, selected].join(), value };
    return this.item.place === before.place && value !== before.value ? `${label}: ${value}` : '';
  }

  /** Introduces each board once, and after that tells only of changes to its task. */
  private newsOfBoard(view: BoardView, gameId: string): string {
    // A new tip must not give away the marks that are still landing.
    const inSight = view.landing ?? view;
    if (inSight.status !== 'playing') {
      this.subject = '';
      return '';
    }
    const { subject, task } = this;
    this.subject = `${gameId} ${inSight.heading ?? ''}`;
    this.task = taskOf(inSight);
    const lines =
      this.subject === subject
        ? this.task.filter((line) => !task.includes(line))
        : introductionTo(inSight);
    return asProse(lines.filter(Boolean));
  }
}
