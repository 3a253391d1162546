import { expect, test } from 'vitest';
import { dealt, gameOf } from '../testing/games';
import { Player } from '../testing/player';
import { lastSetupIn, unfinishedGames, unfinishedIn } from './play-state';
import { savedGameOf } from './saved-game';

const another = (choices) => ({ ...dealt(choices, 'other'), id: 'game-2' });

test('beginning a game gives up the one under way in its save slot, before the new one is saved', () => {
  const player = new Player(dealt({ mode: 'classic' })).enter('1122');
  expect(player.act({ kind: 'begin', game: another({ mode: 'classic' }) })).toMatchObject([
    {
      kind: 'ended',
      saved: { game: { id: 'game-1', board: { moves: [{}, { kind: 'resign' }] } } },
    },
    { kind: 'activated', saveSlot: 'classic' },
    { kind: 'changed', saved: { game: { id: 'game-2' } } },
  ]);
});

test('a game without a move is replaced at no cost', () => {
  const player = new Player(dealt({ mode: 'classic' }));
  player.act({ kind: 'begin', game: another({ mode: 'classic' }) });
  expect([player.game.id, player.eventsOf('ended')]).toEqual(['game-2', []]);
});

test('a game waits in its own save slot, with its row and its clock, while another is played', () => {
  const player = new Player(dealt({ mode: 'classic' }));
  player.act({ kind: 'run-clock', isRunning: true });
  player.type('12').act({ kind: 'begin', game: another({ mode: 'devious' }) });
  player.enter('1111').act({ kind: 'resume', saved: unfinishedIn(player.state, 'classic') });
  expect(player.type('3').saved).toMatchObject({
    draft: { slots: [1, 2, 3, 0] },
    elapsedMs: 3000,
  });
  expect(unfinishedIn(player.state, 'devious').game.board.moves).toHaveLength(1);
  expect(player.eventsOf('ended')).toEqual([]);
});

test("yesterday's daily can wait beside today's, and an older one is given up", () => {
  const player = new Player(dealt({ mode: 'daily', day: 1 })).enter('1122');
  const begin = (day) =>
    player.act({ kind: 'begin', game: { ...dealt({ mode: 'daily', day }), id: `day-${day}` } });
  begin(2);
  expect(unfinishedGames(player.state).map(({ game }) => game.day)).toEqual([1, 2]);
  begin(3);
  expect(player.eventsOf('ended').map(({ saved }) => saved.game.day)).toEqual([1]);
});

test("a restore takes the game in the stored save slot, or else that in the fallback's, and saves nothing", () => {
  const player = new Player(dealt({ mode: 'devious' }));
  const savedGames = { classic: savedGameOf(gameOf('1234', [], { id: 'kept' })) };
  const start = { savedGames, saveSlot: 'puzzle', fallback: another({ mode: 'classic' }) };
  expect(player.act({ kind: 'restore', start })).toEqual([]);
  expect(player.game.id).toBe('kept');
});

test('a mode remembers the setup of its last game', () => {
  const { state } = new Player(dealt({ mode: 'puzzle', grade: 'hard' }));
  expect(['puzzle', 'boards'].map((mode) => lastSetupIn(state, mode, {}).grade)).toEqual([
    'hard',
    'easy',
  ]);
});

test('the time up to leaving a game is saved with it', () => {
  const player = new Player(dealt({ mode: 'classic' }));
  player.act({ kind: 'run-clock', isRunning: true });
  const [start] = player.type('1').act({ kind: 'begin', game: another({ mode: 'devious' }) }, 5000);
  expect(start).toMatchObject({ kind: 'changed', saved: { saveSlot: 'classic', elapsedMs: 5000 } });
});

test('a game that is put back takes its save slot, and the board only if that slot is on it', () => {
  const found = savedGameOf(gameOf('1234', ['1122'], { id: 'found' }));
  const putBackDuring = (mode) => {
    const player = new Player(dealt({ mode }));
    player.act({ kind: 'put-back', saved: found });
    return [unfinishedIn(player.state, 'classic').game.id, player.game.id];
  };
  expect(putBackDuring('classic')).toEqual(['found', 'found']);
  expect(putBackDuring('devious')).toEqual(['found', 'game-1']);
});
