// What fire does with the row.
import { filledSlots, isBlank, type Draft } from '../../../src-shared/engine/draft';
import { play, revealedCode, setSecret, type Game } from '../../../src-shared/engine/game';
import { gameCodeOf } from '../../../src-shared/engine/game-code';
import { smallestClash } from '../../../src-shared/engine/marking';
import { contradictedRow } from '../../../src-shared/engine/score';
import { purposeOf, scoreIn } from '../../../src-shared/play/purpose';
import type { Result } from '../../../src-shared/result';
import { codeText } from '../../model/text';
import { useBreakerStore } from '../../stores/breaker';
import { useFeedbackStore } from '../../stores/feedback';
import { useGameStore } from '../../stores/game';
import { useNavigationStore } from '../../stores/navigation';
import { openClash } from '../modes/clash-pages';
import { spacedCode } from '../words';

/** Fire pressed this soon after a guess or a warning is a stray or a habit, not a decision. */
const FIRE_GUARD_MS = 700;
/** The press that closes a page must not, by bouncing, play the row that lies beneath. */
const DOUBLE_PRESS_MS = 350;

const isSoonAfter = (time: number): boolean => performance.now() - time < FIRE_GUARD_MS;
export const isStrayFire = (): boolean => isSoonAfter(useGameStore().movedAt);

function refuse(reason: string): void {
  useFeedbackStore().say(reason);
  useFeedbackStore().play({ kind: 'refuse' });
}

function reportLastRow(): void {
  const { rows, status, game } = useGameStore();
  const row = rows.at(-1);
  if (!row) return;
  const secret = status === 'lost' ? revealedCode(game) : null;
  const ending = {
    playing: '',
    won: purposeOf(game) === 'marks' ? ' The machine cracked it.' : ' You cracked it!',
    lost: ` Out of tries.${secret ? ` The code was ${codeText(secret)}.` : ''}`,
  }[status];
  const feedback = useFeedbackStore();
  feedback.play({ kind: 'marks', score: row, pegs: game.rules.pegs, status });
  feedback.announce(
    `Row ${rows.length}: ${codeText(row.guess)}. ${row.exact} exact, ${row.near} near.${ending}`,
  );
}

function take(result: Result<Game>): void {
  if (!result.ok) {
    refuse(result.reason);
    return;
  }
  useGameStore().advance(result.value);
  reportLastRow();
}

let warned: { draft: Draft; at: number } | undefined;

function submitGuess(): void {
  const { game, draft, rows, session } = useGameStore();
  const code = filledSlots(draft);
  const result = play(game, { kind: 'guess', code });
  const ignored = result.ok && session.warns ? contradictedRow(rows, code) : -1;
  if (ignored >= 0 && warned?.draft !== draft) {
    warned = { draft, at: performance.now() };
    refuse(`Row ${ignored + 1} rules that code out. Guess again to play it anyway.`);
  } else if (ignored < 0 || !isSoonAfter(warned?.at ?? 0)) {
    take(result);
  }
}

function submitSecret(): void {
  const { game, draft } = useGameStore();
  const result = setSecret(game, filledSlots(draft));
  take(result);
  if (result.ok)
    useFeedbackStore().say(
      `Code set. Hand over, or send the game code ${spacedCode(gameCodeOf(result.value) ?? '')}.`,
    );
}

function submitMarks(): void {
  const { game, draft, rows } = useGameStore();
  const { guess } = useBreakerStore();
  if (!guess) return;
  const score = scoreIn(draft);
  const marked = [...rows, { guess, ...score }];
  const clash = smallestClash(game.rules, marked);
  if (clash.length > 1) openClash(marked, clash, take);
  else take(play(game, { kind: 'guess', code: guess, score }));
}

export function submit(): void {
  const { game, draft } = useGameStore();
  const isDoublePress = performance.now() - useNavigationStore().closedAt < DOUBLE_PRESS_MS;
  if (isDoublePress || (isBlank(draft) && isStrayFire())) return;
  ({ guess: submitGuess, secret: submitSecret, marks: submitMarks })[purposeOf(game)]();
}
