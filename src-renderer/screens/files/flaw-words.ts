import type { Flaw } from '../../../src-shared/profile/flaw';
import { say } from '../../model/say';

function causeOf(flaw: Flaw): string {
  switch (flaw.kind) {
    case 'unexpected':
      return say.fileFaults.unexpected(flaw);
    case 'no-value':
      return say.fileFaults.noValue(flaw);
    case 'bad-value':
      return say.fileFaults.badValue(flaw);
    case 'slot-shared':
      return say.fileFaults.slotShared(flaw);
    default:
      return say.fileFaults.flaws[flaw.kind];
  }
}

export const flawWords = (flaw: Flaw): string =>
  flaw.line === undefined
    ? causeOf(flaw)
    : `${say.fileFaults.line({ line: flaw.line })}: ${causeOf(flaw)}`;
