// A duel, in the whole wired game.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { secretOf } from '../../src-shared/engine/board';
import { codeToText } from '../../src-shared/engine/code';
import { duellists, missOf, playTurns } from '../../src-shared/testing/contestant';
import { paint } from '../machines/machine';
import { Sitting } from '../testing/sitting';
import { fromHome, pick, playing } from '../testing/tour/stop';
import { after } from '../testing/views';

let sitting;
beforeEach(() => {
  vi.useFakeTimers();
  sitting = new Sitting();
});
afterEach(() => vi.useRealTimers());

const move = (direction, repeated) => ({ kind: 'move', direction, repeated });

describe('a duel', () => {
  test('remembers the choices on its page, while an older duel goes on and after a restart', async () => {
    await sitting.launch({ mode: 'duel' });
    await sitting.guess('1234');
    await sitting.choose('Ready');
    await sitting.menu('Duel', 'Rounds', 'PL1');
    sitting.typeText('pl9');
    await sitting.send('fire');
    const { items } = sitting.view;
    expect(items[0].label).toBe('PL9');
    await sitting.choose('Back', 'Duel');
    expect(sitting.view.items.map(({ label }) => label)).toEqual(items.map(({ label }) => label));
    await sitting.launch();
    await sitting.menu('Duel', 'Start another', 'Give up');
    expect(sitting.saved.game.terms).toMatchObject({ initials: ['PL9', 'PL2'], rounds: 5 });
  });

  test('needs two sets of initials, keeps its terms, and counts a rematch', async () => {
    await sitting.launch();
    await sitting.menu('Duel', 'Rounds', 'Rounds', 'PL2');
    sitting.typeText('pl1');
    await sitting.send('fire');
    expect(sitting.view.note).toBe('The other player has those.');
    await sitting.send('menu');
    await sitting.choose('Start');
    for (const tally of ['0 by PL1, 0 by PL2, 1 drawn', '0 by PL1, 0 by PL2, 2 drawn']) {
      for (const onward of ['Next turn', 'Final score']) {
        await sitting.guess('1234');
        await sitting.choose('Ready');
        await sitting.crack();
        await sitting.choose(onward);
      }
      expect([sitting.view.title, sitting.words]).toEqual([
        'A draw, 1 all!',
        `Duels won: ${tally}`,
      ]);
      await sitting.choose('Rematch', 'Ready');
    }
    sitting.disk.savedGames = {};
    await sitting.launch({ mode: 'duel' });
    expect(sitting.saved.game.terms.rounds).toBe(1);
  });

  test('stays on the board when the key of another game is pressed in a secret', async () => {
    await sitting.launch({ mode: 'duel' });
    await sitting.send('daily', 'default-mode', 'course');
    await sitting.pause();
    expect([sitting.screen, sitting.saved.game.mode]).toEqual(['board', 'duel']);
  });

  test('keeps its pads for a new game, but not for a new duel or across a restart', async () => {
    const owners = () => sitting.app.inputLink.seating.owners();
    const seatBoth = () => sitting.app.inputLink.seating.setOwners([[2], [3]]);
    await sitting.launch();
    seatBoth();
    await sitting.ask({ mode: 'duel' });
    expect(owners()).toEqual([[], []]);
    seatBoth();
    await sitting.send({ kind: 'command', command: 'new-game' });
    await sitting.guess('1234');
    expect(owners()).toEqual([[2], [3]]);
    await sitting.launch({ mode: 'duel' });
    expect(owners()).toEqual([[], []]);
  });

  test('names its winner on the last board, and goes on from there to the ceremony', async () => {
    await sitting.launch();
    await sitting.menu('Duel', 'Rounds', 'Rounds', 'Codes', 'Start');
    await sitting.crack();
    await sitting.send('again');
    await sitting.choose('Ready');
    await sitting.insistOn(codeToText(missOf(sitting.board)));
    await sitting.crack();
    expect(sitting.view.result).toMatchObject({
      headline: 'PL1 wins!',
    });
    await sitting.send('again');
    expect(sitting.screen).toBe('ceremony');
  });

  test('tells the last breaker what there is to beat', async () => {
    await sitting.launch();
    await sitting.menu('Duel', 'Rounds', 'Rounds', 'Start');
    await sitting.guess('1234');
    await sitting.choose('Ready');
    await sitting.guess('1111', '2222', '1234');
    await sitting.choose('Next turn');
    expect(sitting.view.standing.at(-1)).toBe('PL1: 0  PL2: 3');
    await sitting.guess('1234');
    expect(sitting.view.prompt).toBe('Enter: choose');
    await sitting.choose('Ready');
    expect(sitting.view.standing.at(-1)).toBe('To beat: 3');
    expect(sitting.view.target).toEqual({ rowIndex: 2, label: 'To beat' });
  });

  test('has a rival guess a row at a time, only while it is watched, and on after a restart', async () => {
    await sitting.launch();
    await sitting.menu('Duel', 'Against', 'Against', 'Start');
    await sitting.guess('6534');
    expect([sitting.view.data.seat, sitting.view.rows.length]).toEqual([2, 0]);
    expect(sitting.app.stores.feedback.announcement.text).toBe('Gears is cracking the code.');
    await sitting.pause(1000);
    expect(sitting.view.rows).toHaveLength(1);
    await sitting.send('menu');
    await sitting.pause(10_000);
    await sitting.launch();
    expect(sitting.view.rows).toHaveLength(1);
    await sitting.pause(10_000);
    expect([sitting.view.status, sitting.view.rows.length <= 5]).toEqual(['won', true]);
  });
});

describe('turns to go first', () => {
  const seatOnTop = () => sitting.app.inputLink.seating.turn();

  test('hand over before a code is set in the next round', async () => {
    await sitting.launch();
    await playing(sitting, playTurns(duellists(), 3, 4), 'scoreboard', 'next-round');
    expect([sitting.screen, seatOnTop(), sitting.words]).toEqual([
      'hand-over',
      1,
      'Round 2 of 3\nPL1 4\nPL2 3\nHide a code. PL1, look away!',
    ]);
  });

  test('hand over to the other player for a rematch, which a restart remembers', async () => {
    await sitting.launch();
    await playing(sitting, playTurns(duellists({ rounds: 1 }), 3, 4));
    await pick(sitting, 'final-score', 'rematch');
    expect([sitting.screen, seatOnTop()]).toEqual(['hand-over', 1]);
    await pick(sitting, 'ready');
    await sitting.launch({ mode: 'duel' });
    expect(sitting.view.heading).toBe('PL2 hides');
  });

  test('do not hand over between two turns of one player', async () => {
    await sitting.launch();
    await playing(
      sitting,
      playTurns(duellists({ isDealt: true }), 3, 4),
      'scoreboard',
      'next-round',
    );
    expect([sitting.view.heading, seatOnTop(), sitting.view.target]).toEqual([
      'PL2 guesses',
      1,
      null,
    ]);
  });

  test('let a rival open a rematch, which New game also offers', async () => {
    await sitting.launch();
    await playing(
      sitting,
      playTurns(duellists({ rival: 'clever', rounds: 1, isDealt: true }), 3, 4),
    );
    await sitting.send({ kind: 'command', command: 'new-game' });
    expect(sitting.view.heading).toBe('Gears guesses');
  });
});

describe("the Duel's page", () => {
  const selected = () => sitting.view.items[sitting.view.selected];

  test('changes each picker with left and right', async () => {
    await sitting.launch();
    await fromHome(sitting, 'duel');
    for (const id of ['against', 'rounds', 'board', 'codes']) {
      await sitting.send(move('down'));
      const { value } = selected();
      await sitting.send(move('right'));
      expect(selected().value).not.toBe(value);
      await sitting.send(move('left'));
      expect([selected().id, selected().value, sitting.view.prompt]).toEqual([
        id,
        value,
        '←→: change  Esc: back',
      ]);
      const { hotspots } = paint(sitting.app.stores.preferences.machine, sitting.view, after(0));
      for (const step of [-1, 1])
        expect(hotspots.map(({ intent }) => intent)).toContainEqual({
          kind: 'adjust',
          index: sitting.view.selected,
          step,
        });
    }
  });

  test('moves sideways from anything else', async () => {
    await sitting.launch();
    await fromHome(sitting, 'duel');
    const reached = [];
    for (const direction of ['right', 'left', 'up', 'up', 'left']) {
      await sitting.send(move(direction));
      reached.push(selected().id);
    }
    expect(reached).toEqual(['player-2', 'player-1', 'back', 'set-code', 'machine-breaks']);
  });
});

describe('a rival', () => {
  test('lets its code be seen as it is typed', async () => {
    await sitting.launch();
    await playing(sitting, duellists({ rival: 'simple' }));
    await sitting.type('61');
    expect(sitting.view.entry.slots.map(({ symbol }) => symbol)).toEqual([
      6,
      1,
      undefined,
      undefined,
    ]);
    expect([sitting.view.entry.isHidden, sitting.app.stores.input.isVeiled]).toEqual([
      false,
      false,
    ]);
  });

  test('has fewer suspects with each row that is marked, and keeps its face meanwhile', async () => {
    await sitting.launch({ mode: 'machine-breaks' });
    const { rival } = sitting.view;
    await sitting.type('12');
    expect([sitting.view.rival, rival.suspects]).toEqual([rival, 1296]);
    await sitting.send('fire');
    expect(sitting.view.rival).toMatchObject({ name: 'Oracle', suspects: 230 });
  });

  test('does not give the ending away before the last mark has landed', async () => {
    await sitting.launch();
    await playing(sitting, playTurns(duellists({ rival: 'clever', rounds: 1 }), 3), 'next-turn');
    await sitting.type(codeToText(secretOf(sitting.board)));
    sitting.app.dispatch({ kind: 'fire' }, 'keyboard');
    const facesAt = (ms) =>
      paint(sitting.app.stores.preferences.machine, sitting.view, after(ms))
        .figures.map(({ name }) => name)
        .filter((name) => name.startsWith('clever'));
    expect([0, 300, 2000].map(facesAt)).toEqual([
      ['clever confident'],
      ['clever confident'],
      ['clever beaten'],
    ]);
  });

  test("takes the player's turn by its marks and the score, and counts no suspects for them", async () => {
    await sitting.launch();
    await playing(sitting, playTurns(duellists({ rival: 'clever', rounds: 1 }), 2), 'next-turn');
    const [first, ...rest] = secretOf(sitting.board);
    const reactions = [sitting.view.rival];
    for (const guess of [[(first % 6) + 1, ...rest], missOf(sitting.board), [first, ...rest]]) {
      await sitting.insistOn(codeToText(guess));
      reactions.push(sitting.view.rival);
    }
    expect(reactions.map(({ face, line, suspects }) => [face.mood, line, suspects])).toEqual([
      ['confident', 'Your move, human.', null],
      ['stumped', 'Pressure rising!', null],
      ['gloating', 'All to plan.', null],
      ['gloating', 'Precision wins.', null],
    ]);
  });
});
