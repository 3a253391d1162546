import type { PageView } from '../../model/view';
import type { Moment } from '../display/moment';
import { printPage } from '../display/text-screen';
import type { SpectrumDisplay } from './display';
import { Printer } from './print';

export function paintPage(view: PageView, moment: Moment): SpectrumDisplay {
  const out = new Printer(moment.highContrast);
  printPage(out, view);
  return out.display;
}
