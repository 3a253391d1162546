// What to press on the board: at most two lines of 30 characters.
import { statusOf, type Game } from '../../../src-shared/engine/game';
import type { Hand } from '../../../src-shared/play/hand';
import { purposeOf } from '../../../src-shared/play/purpose';
import { EXACT, NEAR } from '../../model/text';
import { buttonFor, digitRange, keyFor, type Controls } from '../control-names';

function entryPrompts(controls: Controls, game: Game, submitsWhenFull: boolean): string[] {
  const digits = digitRange(game.rules.symbols);
  const verb = purposeOf(game) === 'secret' ? 'set' : 'guess';
  switch (controls.device) {
    case 'keyboard': {
      const menu = `${keyFor(controls, 'menu')}: menu`;
      return submitsWhenFull
        ? [
            `Type ${digits}. The 4th digit plays.`,
            `${keyFor(controls, 'erase') || 'Erase'}: erase  ${menu}`,
          ]
        : [`Keys ${digits} or arrows set a row`, `${keyFor(controls, 'fire')}: ${verb}  ${menu}`];
    }
    case 'pad':
      return ['Pad ←→ slot, ↑↓ symbol', `${buttonFor(controls, 'fire')}: ${verb}  Hold it: menu`];
    case 'pointer':
      return [
        'Click symbols or number keys',
        submitsWhenFull ? 'The last one makes the guess' : `[ Click here to ${verb} ]`,
      ];
  }
}

function markingPrompts(controls: Controls): string[] {
  switch (controls.device) {
    case 'keyboard':
      return [
        `1 adds ${EXACT}, 2 adds ${NEAR}, 0 erases`,
        `${keyFor(controls, 'fire')}: done  ${keyFor(controls, 'menu')}: menu`,
      ];
    case 'pad':
      return ['Pad ←→ place, ↑↓ mark', `${buttonFor(controls, 'fire')}: done  Hold it: menu`];
    case 'pointer':
      return [`Click ${EXACT} or ${NEAR} for each mark`, '[ Click here when done ]'];
  }
}

function endPrompts(controls: Controls): string[] {
  switch (controls.device) {
    case 'keyboard':
      return ['P plays again', 'X exits'];
    case 'pad':
      return [`${buttonFor(controls, 'fire')}: choose`, 'Hold it: menu'];
    case 'pointer':
      return ['Click a choice'];
  }
}

export function boardPrompts(hand: Hand, controls: Controls, submitsWhenFull: boolean): string[] {
  const { game } = hand.session;
  if (statusOf(game) !== 'playing') return endPrompts(controls);
  if (purposeOf(game) !== 'marks') return entryPrompts(controls, game, submitsWhenFull);
  return hand.proposal ? markingPrompts(controls) : ['Thinking...'];
}
