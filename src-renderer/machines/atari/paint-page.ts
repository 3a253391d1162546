import type { PageView } from '../../model/view';
import type { Moment } from '../display/moment';
import { printPage } from '../display/text-screen';
import type { AtariDisplay } from './display';
import { textDisplay, textScreenOf } from './text-mode';

export function paintPage(view: PageView, moment: Moment): AtariDisplay {
  const display = textDisplay(moment.highContrast);
  printPage(textScreenOf(display), view);
  return display;
}
