// The page on which a duel is set up.
import { shallowRef } from 'vue';
import { STRENGTHS, type Strength } from '../../../src-shared/engine/board';
import { tallyOf, type ContestStanding } from '../../../src-shared/games/contest-standing';
import { DEFAULT_TERMS, isDuel, otherSeat, SEATS, type Seat } from '../../../src-shared/games/duel';
import { ROUND_COUNTS, type DuelTerms } from '../../../src-shared/games/game';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import { holdsWork } from '../../../src-shared/play/stakes';
import type { ScreenIntent } from '../../model/intent';
import { MODE_LOOKS } from '../../model/mode-looks';
import { shownName, shownNameAt, storedInitials } from '../../model/player-names';
import { say } from '../../model/say';
import { initialsScreen } from '../initials/initials-screen';
import { BUTTON_HEIGHT, column } from '../page/columns';
import { backItem, choice, link, picker } from '../page/items';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { chosenSetup } from '../starting/chosen-setup';
import { dealGame } from '../starting/enter-game';
import { offerGame, resumeItem, type StartNeeds } from '../starting/offer-game';
import { boardPicker } from '../starting/setup-screen';
import { faceAt, roundWords } from './duel-words';
import { hidingItems } from './hiding-screens';

/** In rows of text: the players and the terms between them, and the cards under those. */
const MATCH_HEIGHT = 12;
const CARDS = { top: 13, height: 4 };

/** Left and right change a picker. From any other item they lead to these. */
const SIDEWAYS: Readonly<Record<string, readonly [left: string, right: string]>> = {
  'player-1': ['player-2', 'player-2'],
  'player-2': ['player-1', 'player-1'],
  start: ['player-1', 'player-2'],
  'start-another': ['player-1', 'player-2'],
  'go-on-duel': ['player-1', 'player-2'],
  'machine-breaks': ['set-code', 'set-code'],
  'set-code': ['machine-breaks', 'machine-breaks'],
};

type Agree = (changes: Partial<DuelTerms>) => void;

function nameScreen(context: StartNeeds, terms: DuelTerms, seat: Seat, agree: Agree): Screen {
  const [first, second] = terms.initials;

  return initialsScreen(context, {
    head: () => ({
      title: say.duel.initials.title,
      blocks: [
        {
          kind: 'portrait',
          face: faceAt(terms, seat, 'thinking'),
          name: say.duel.initials.player({ seat: seat + 1 }),
        },
      ],
    }),
    theme: 'duel',
    initials: () => shownNameAt(terms, seat),
    isTaken: (entered) =>
      !terms.rival && shownName(entered) === shownNameAt(terms, otherSeat(seat)),
    onDone(entered) {
      const initials = storedInitials(entered, terms.initials[seat]);
      // Against a rival the second player is out of sight, and simply takes the initials that are left.
      agree({
        initials: seat === 0 ? [initials, initials === second ? first : second] : [first, initials],
      });
      context.navigation.back();
    },
  });
}

function opponentItem({ rival }: DuelTerms, agree: Agree): Item {
  const nameOf = (option?: Strength): string =>
    option ? say.rivals.names[option] : say.duel.setup.friend;
  return {
    ...picker('against', [undefined, ...STRENGTHS], rival, nameOf, (next) =>
      agree({ rival: next }),
    ),
    note: rival ? say.modes.robots[rival] : say.duel.setup.orRobot,
  };
}

function playerCard(context: StartNeeds, terms: DuelTerms, seat: Seat, agree: Agree): Item {
  const card: Item = {
    id: `player-${seat + 1}`,
    label: shownNameAt(terms, seat),
    face: faceAt(terms, seat, 'confident'),
    place: { column: 3 * seat, top: 0, height: MATCH_HEIGHT },
  };
  if (seat === 1 && terms.rival) {
    const { adjust, note } = opponentItem(terms, agree);
    return { ...card, note, adjust };
  }
  return {
    ...link(context, card, () => nameScreen(context, terms, seat, agree)),
    note: say.duel.setup.changeInitials,
  };
}

const roundsItem = ({ rounds }: DuelTerms, agree: Agree): Item =>
  picker('rounds', ROUND_COUNTS, rounds, String, (next) => agree({ rounds: next }));

const codesItem = ({ isDealt }: DuelTerms, agree: Agree): Item => ({
  ...picker(
    'codes',
    [false, true],
    isDealt,
    (on) => (on ? say.duel.setup.random : say.duel.setup.own),
    (on) => agree({ isDealt: on }),
  ),
  note: isDealt ? say.duel.setup.randomNote : say.duel.setup.ownNote,
});

const twoWide = ({ place, ...item }: Item): Item => ({
  ...item,
  place: place && { ...place, span: 2 },
});

export function duelScreen(context: StartNeeds): Screen {
  const { emblem } = MODE_LOOKS.duel;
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
    if (!saved || !holdsWork(saved) || !isDuel(saved.game))
      return [
        {
          ...choice('start', start),
          note: say.duel.setup.scoring({ cost: setup.value.rules.tries + 1 }),
          isProminent: true,
        },
      ];
    const { terms } = saved.game;
    const pair = say.duel.pair({ first: shownNameAt(terms, 0), second: shownNameAt(terms, 1) });
    const note = `${pair}. ${roundWords(saved.game)}.`;
    return [{ ...resumeItem(context, 'go-on-duel', saved), note }, choice('start-another', start)];
  }

  function players(terms: DuelTerms): Item[] {
    const wins = standing.value && tallyOf(standing.value, terms).wins;
    return SEATS.map((seat) => ({
      ...playerCard(context, terms, seat, agree),
      value: wins && say.duel.setup.wins({ count: wins[seat] ?? 0 }),
    }));
  }

  const screen = pageScreen(context, () => {
    const terms = termsNow();
    const match = [
      ...startItems(),
      opponentItem(terms, agree),
      roundsItem(terms, agree),
      boardPicker(setup.value.rules, change),
      codesItem(terms, agree),
    ];
    const others = hidingItems(context).map((item, at) => ({
      ...item,
      place: { column: 2 * at, ...CARDS },
    }));
    return {
      name: 'duel',
      title: say.modes.byId.duel.name,
      emblem,
      items: [
        ...players(terms),
        ...[
          ...column(1, match, ({ isProminent }) => BUTTON_HEIGHT * (isProminent ? 2 : 1)),
          ...others,
        ].map(twoWide),
        backItem(context),
      ],
    };
  });

  function handle(intent: ScreenIntent): void {
    const view = screen.view();
    const items = view.kind === 'page' ? view.items : [];
    const item = items[screen.selected()];
    const isSideways = intent.kind === 'move' && ['left', 'right'].includes(intent.direction);
    const ways = isSideways && item && !item.adjustable && SIDEWAYS[item.id];
    if (!ways) screen.handle(intent);
    else if (!intent.repeated) {
      screen.select(ways[intent.direction === 'left' ? 0 : 1]);
      context.feedback.sound({ kind: 'choose' });
    }
  }

  screen.select(startItems()[0]?.id ?? '');
  return { ...screen, handle };
}
