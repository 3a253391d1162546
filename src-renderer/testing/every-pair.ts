import { LANGUAGE_IDS } from '../../src-shared/languages';
import { MACHINE_IDS } from '../../src-shared/machine-ids';

/** Each language, on each machine. */
export const EVERY_PAIR = LANGUAGE_IDS.flatMap((language) =>
  MACHINE_IDS.map((machine) => [language, machine] as const),
);
