import type { Flaw } from '../../../src-shared/profile/flaw';

function causeOf(flaw: Flaw): string {
  switch (flaw.kind) {
    case 'empty':
      return 'The file is empty.';
    case 'not-a-file':
      return 'It is a folder, not a file.';
    case 'cut-off':
      return 'It breaks off, or lacks a closing quote or bracket.';
    case 'zeros':
      return 'Zero bytes, from a power cut or from UTF-16 with no byte-order mark.';
    case 'curly-quotes':
      return 'Curly quotes, where JSON needs straight ones.';
    case 'impossible-game':
      return 'A game could not have been played that way.';
    case 'unexpected':
      return `JSON cannot have this here: ${flaw.text}`;
    case 'no-value':
      return `"${flaw.field}" is missing.`;
    case 'bad-value':
      return `"${flaw.field}" cannot be ${flaw.text}.`;
    case 'slot-shared':
      return `Two games are in the save slot "${flaw.field}".`;
  }
}

export const flawWords = (flaw: Flaw): string =>
  flaw.line === undefined ? causeOf(flaw) : `Line ${flaw.line}: ${causeOf(flaw)}`;
