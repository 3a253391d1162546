import type { PageView } from '../../model/view';
import type { Moment } from '../display/moment';
import { layOutPage } from '../display/page-layout';
import type { AtariDisplay } from './display';
import { MARGIN, printLine, TEXT_ROWS, TEXT_WIDTH, textScreen } from './text-mode';

export function paintPage(view: PageView, moment: Moment): AtariDisplay {
  const display = textScreen(moment.highContrast);
  display.print(0, 0, `  ${view.title.toUpperCase()}`.padEnd(40), 'inverse');
  layOutPage(view, TEXT_WIDTH, TEXT_ROWS - 4).forEach((line, index) =>
    printLine(display, 2 + index, line),
  );
  display.print(TEXT_ROWS - 2, MARGIN, view.note, 'normal');
  display.print(TEXT_ROWS - 1, MARGIN, view.prompt, 'normal');
  return display;
}
