import { HISTORY_LIMIT_MB, type FileRefusal, type SaveProblem } from '../../../src-shared/bridge';
import { say } from '../../model/say';
import { flawWords } from './flaw-words';

const withLimit = (words: string): string =>
  `${words} ${say.fileFaults.historyLimit({ megabytes: HISTORY_LIMIT_MB })}`;

/** The words about a problem, with the history's limit if that is the trouble. */
export const problemWords = (words: string, problem: SaveProblem): string =>
  problem === 'history-full' ? withLimit(words) : words;

export function fileRefusalWords(refusal: FileRefusal): string {
  switch (refusal.kind) {
    case 'job-failed':
      return problemWords(say.fileFaults.jobFailed(refusal), refusal.problem);
    case 'write-failed':
      return problemWords(say.fileFaults.writeFailed(refusal), refusal.problem);
    case 'history-too-large':
      return withLimit(say.fileFaults.refusals[refusal.kind]);
    case 'game-damaged':
      return `${say.fileFaults.gameDamaged({ place: refusal.number })} ${flawWords(refusal.flaw)}`;
    case 'broken-json':
    case 'settings-damaged':
    case 'unfinished-damaged':
      return `${say.fileFaults.refusals[refusal.kind]} ${flawWords(refusal.flaw)}`;
    default:
      return say.fileFaults.refusals[refusal.kind];
  }
}
