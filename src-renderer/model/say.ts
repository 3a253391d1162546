import { shallowReactive } from 'vue';
import type { Catalogue } from '../../src-shared/languages/catalogue';

/**
 * The messages of the language in use: `say.common.guesses({ count: 3 })`. Whatever view reads one is
 * made again when the language changes, so read a message where it is shown, and never keep it.
 * It is empty until `speakFrom` is called, which is before the first screen is made.
 */
// eslint-disable-next-line no-restricted-syntax -- Nearly every file needs it, so it alone is not handed round.
export const say: Readonly<Catalogue> = shallowReactive({} as Catalogue);

export const speakFrom = (catalogue: Catalogue): void => void Object.assign(say, catalogue);
