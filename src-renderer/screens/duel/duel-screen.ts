// The page on which a duel is set up.
import { shallowRef } from 'vue';
import { DEFAULT_TERMS, isDuel, nameAt } from '../../../src-shared/contests/duel';
import { RIVALS } from '../../../src-shared/contests/rivals';
import type { ContestStanding } from '../../../src-shared/contests/standing';
import {
  otherSeat,
  ROUND_COUNTS,
  SEATS,
  type DuelTerms,
  type Seat,
} from '../../../src-shared/engine/duel';
import { STRENGTHS, type Strength } from '../../../src-shared/engine/strength';
import { descriptorOf } from '../../../src-shared/modes';
import type { Setup } from '../../../src-shared/modes/dealing';
import { DUEL_MODE } from '../../../src-shared/modes/duel';
import { holdsWork } from '../../../src-shared/play/stakes';
import { capitalised } from '../../../src-shared/words';
import { roundWords } from '../game-view/duel-view';
import { initialsScreen } from '../initials/initials-screen';
import { cardsOfHeight, column } from '../page/columns';
import { backItem, link, picker } from '../page/items';
import { text, type Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { dealGame } from '../starting/deal-game';
import { lastSetup, unfinished, type StartNeeds } from '../starting/enter-game';
import { freePads, offerGame, resumeItem } from '../starting/offer-game';
import { variantItems } from '../starting/setup-items';
import { emblemAt, scoringWords, tallyWords } from './duel-words';

/** In rows of text. */
const CARD_HEIGHT = 5;

/** The page opens on Start, which follows the first player's card, Rounds and Board. */
const START_ITEM = 3;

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
  const nameOf = (option?: Strength): string => (option ? RIVALS[option].name : 'A friend');
  return {
    ...picker('Against', [undefined, ...STRENGTHS], rival, nameOf, (next) =>
      agree({ rival: next }),
    ),
    note: rival ? RIVALS[rival].manner : 'Or one of three robots.',
  };
}

function playerCard(context: StartNeeds, terms: DuelTerms, seat: Seat, agree: Agree): Item {
  const card: Item = {
    label: nameAt(terms, seat),
    value: `Player ${seat + 1}`,
    emblem: emblemAt(terms, seat),
    tone: seat === 0 ? 'accent' : 'good',
  };
  if (seat === 1 && terms.rival) {
    const { adjust, note } = opponentItem(terms, agree);
    return { ...card, value: capitalised(terms.rival), note, choose: () => adjust?.(1) };
  }
  const naming = link(
    context,
    card.label,
    () => nameScreen(context, terms, seat, agree),
    'Change the initials.',
  );
  return { ...card, ...naming };
}

const roundsItem = ({ rounds }: DuelTerms, agree: Agree): Item => ({
  ...picker('Rounds', ROUND_COUNTS, rounds, String, (next) => agree({ rounds: next })),
  note: 'In a round, each breaks one code.',
});

const codesItem = ({ isDealt }: DuelTerms, agree: Agree): Item => ({
  ...picker(
    'Codes',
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
  const { name, emblem } = descriptorOf(DUEL_MODE);
  const setup = shallowRef(lastSetup(context, DUEL_MODE));
  const standing = shallowRef<ContestStanding>();
  const termsNow = (): DuelTerms => setup.value.terms ?? DEFAULT_TERMS;
  const change = (changes: Partial<Setup>): void =>
    void (setup.value = { ...setup.value, ...changes });
  const agree: Agree = (changes) => change({ terms: { ...termsNow(), ...changes } });
  void context.bridge.request('contestStanding', null).then((known) => (standing.value = known));

  function start(): void {
    offerGame(context, dealGame(context, setup.value), 'dealt', {
      onBegin: () => freePads(context),
    });
  }

  function startItems(): Item[] {
    const saved = unfinished(context, DUEL_MODE);
    if (!saved || !holdsWork(saved) || !isDuel(saved.game))
      return [{ label: 'Start', choose: start }];
    const { duel } = saved.game;
    const pair = SEATS.map((seat) => nameAt(duel, seat)).join(' against ');
    const note = `${pair}. ${roundWords(saved.game)}.`;
    return [
      { ...resumeItem(context, 'Go on with your duel', saved), note },
      { label: 'Start another', note: 'As it is set up here.', choose: start },
    ];
  }

  const screen = pageScreen(context, () => {
    const terms = termsNow();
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
        ...column(0, [playerCard(context, terms, 0, agree), ...left, ...startItems()], heightOf),
        ...column(1, [playerCard(context, terms, 1, agree), ...right, backItem(context)], heightOf),
      ],
    };
  });
  screen.select(START_ITEM);
  return screen;
}
