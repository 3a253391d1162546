import { backItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';

export function creditsScreen(context: PageNeeds<'desktop'>): Screen {
  return pageScreen(context, () => ({
    name: 'credits',
    title: 'Credits',
    emblem: 'book',
    blocks: [
      text(`Codebreaker Cabinet ${context.desktop.version}`, 'accent'),
      text(
        'After Codebreaker, in ZX Spectrum BASIC, author unknown, and GozMind, for the Atari 800XL, by Ryan Collins (2014).',
      ),
      text(
        'Lettering on the cabinet: Barlow by Jeremy Tribby and Michroma by Vernon Adams (SIL OFL).',
      ),
      text(
        'Free software, MIT licence. Not affiliated with the makers of either machine.',
        'quiet',
      ),
    ],
    items: [backItem(context)],
  }));
}
