// The page on which a duel is set up.
import { shallowRef } from 'vue';
import { STRENGTHS, type Strength } from '../../../src-shared/engine/board';
import type { ContestStanding } from '../../../src-shared/games/contest-standing';
import {
  DEFAULT_TERMS,
  isDuel,
  nameAt,
  otherSeat,
  RIVAL_NAMES,
  SEATS,
  type Seat,
} from '../../../src-shared/games/duel';
import { ROUND_COUNTS, type DuelTerms } from '../../../src-shared/games/game';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import { holdsWork } from '../../../src-shared/play/stakes';
import { capitalised } from '../../../src-shared/words';
import { MODE_WORDS, ROBOTS } from '../../model/mode-words';
import { initialsScreen } from '../initials/initials-screen';
import { cardsOfHeight, column } from '../page/columns';
import { backItem, choice, link, picker } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { chosenSetup } from '../starting/chosen-setup';
import { dealGame } from '../starting/enter-game';
import { offerGame, resumeItem, type StartNeeds } from '../starting/offer-game';
import { variantItems } from '../starting/setup-screen';
import { emblemAt, roundWords, scoringWords, tallyWords } from './duel-words';
import { hidingItems } from './hiding-screens';

/** In rows of text. */
const CARD_HEIGHT = 4;

type Agree = (changes: Partial<DuelTerms>) => void;

function nameScreen(context: StartNeeds, terms: DuelTerms, seat: Seat, agree: Agree): Screen {
  const [first, second] = terms.initials;
  const others = terms.initials[otherSeat(seat)];
  return initialsScreen(context, {
    title: 'Your initials',
    blocks: [
      { kind: 'banner', name: `Player ${seat + 1}`, emblem: 'player', seat },
      text('Your wins are counted under them.'),
    ],
    initials: terms.initials[seat],
    problemWith: (initials) =>
      initials === others && !terms.rival ? 'The other player has those.' : null,
    onDone(initials) {
      // Against a rival the second player is out of sight, and simply takes the initials that are left.
      agree({
        initials: seat === 0 ? [initials, initials === second ? first : second] : [first, initials],
      });
      context.navigation.back();
    },
  });
}

function opponentItem({ rival }: DuelTerms, agree: Agree): Item {
  const nameOf = (option?: Strength): string => (option ? RIVAL_NAMES[option] : 'A friend');
  return {
    ...picker('against', [undefined, ...STRENGTHS], rival, nameOf, (next) =>
      agree({ rival: next }),
    ),
    note: rival ? ROBOTS[rival].manner : 'Or one of three robots.',
  };
}

function playerCard(context: StartNeeds, terms: DuelTerms, seat: Seat, agree: Agree): Item {
  const card: Item = {
    id: `player-${seat + 1}`,
    label: nameAt(terms, seat),
    value: `Player ${seat + 1}`,
    emblem: emblemAt(terms, seat),
    tone: seat === 0 ? 'accent' : 'good',
  };
  if (seat === 1 && terms.rival) {
    const { adjust, note } = opponentItem(terms, agree);
    return { ...card, value: capitalised(terms.rival), note, choose: () => adjust?.(1) };
  }
  return {
    ...link(context, card, () => nameScreen(context, terms, seat, agree)),
    note: 'Change the initials.',
  };
}

const roundsItem = ({ rounds }: DuelTerms, agree: Agree): Item =>
  picker('rounds', ROUND_COUNTS, rounds, String, (next) => agree({ rounds: next }));

const codesItem = ({ isDealt }: DuelTerms, agree: Agree): Item => ({
  ...picker(
    'codes',
    [false, true],
    isDealt,
    (on) => (on ? 'Dealt' : 'Set by you'),
    (on) => agree({ isDealt: on }),
  ),
  note: isDealt ? 'The machine picks every code.' : 'Each sets a code for the other.',
});

/** In a grid, fire steps the value, and left and right move. */
const asTile = (item: Item): Item => ({ ...item, cells: [item.label, item.value ?? ''] });

export function duelScreen(context: StartNeeds): Screen {
  const { name, emblem } = MODE_WORDS.duel;
  const { setup, change } = chosenSetup(context, 'duel');
  const standing = shallowRef<ContestStanding>();
  const termsNow = (): DuelTerms => setup.value.terms ?? DEFAULT_TERMS;
  const agree: Agree = (changes) => change({ terms: { ...termsNow(), ...changes } });
  void context.bridge.request('contestStanding', null).then((known) => (standing.value = known));

  function start(): void {
    offerGame(context, dealGame(context, setup.value), { onBegin: context.input.freePads });
  }

  function startItems(): Item[] {
    const saved = unfinishedIn(context.play.state, 'duel');
    if (!saved || !holdsWork(saved) || !isDuel(saved.game)) return [choice('start', start)];
    const { terms } = saved.game;
    const pair = SEATS.map((seat) => nameAt(terms, seat)).join(' against ');
    const note = `${pair}. ${roundWords(saved.game)}.`;
    return [{ ...resumeItem(context, 'go-on-duel', saved), note }, choice('start-another', start)];
  }

  const screen = pageScreen(context, () => {
    const terms = termsNow();
    const hiding = hidingItems(context);
    const heightOf = cardsOfHeight(CARD_HEIGHT);
    const left = [roundsItem(terms, agree), ...variantItems(setup.value, change)].map(asTile);
    const right = [opponentItem(terms, agree), codesItem(terms, agree)].map(asTile);
    return {
      name: 'duel',
      title: name,
      emblem,
      blocks: [
        text(scoringWords(setup.value.rules)),
        text(standing.value ? tallyWords(standing.value, terms) : '', 'accent'),
      ],
      items: [
        ...column(
          0,
          [playerCard(context, terms, 0, agree), ...left, ...startItems(), ...hiding.slice(0, 1)],
          heightOf,
        ),
        ...column(
          1,
          [playerCard(context, terms, 1, agree), ...right, ...hiding.slice(1), backItem(context)],
          heightOf,
        ),
      ],
    };
  });
  screen.select(startItems()[0]?.id ?? '');
  return screen;
}
