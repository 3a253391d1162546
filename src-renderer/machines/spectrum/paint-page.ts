import type { PageView } from '../../model/view';
import type { Moment } from '../display/moment';
import { layOutPage } from '../display/page-layout';
import { ROWS, type SpectrumDisplay } from './display';
import { Printer, TEXT_WIDTH } from './print';

export function paintPage(view: PageView, moment: Moment): SpectrumDisplay {
  const out = new Printer(moment.highContrast);
  out.printHeading(view.title.toUpperCase());
  layOutPage(view, TEXT_WIDTH, ROWS - 4).forEach((line, index) =>
    out.printLine(2 + index, 1, line),
  );
  out.print(ROWS - 2, 1, view.note, 'good');
  out.print(ROWS - 1, 1, view.prompt, 'quiet');
  return out.display;
}
