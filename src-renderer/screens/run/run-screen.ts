// The page on which the Run opens.
import { defaultSetup } from '../../../src-shared/games/modes';
import { awaitsSigning, isRun, POOL } from '../../../src-shared/games/run';
import { parseRunSeed } from '../../../src-shared/games/safes';
import { unfinishedGames, unfinishedIn } from '../../../src-shared/play/play-state';
import { MODE_WORDS } from '../../model/mode-words';
import { entryScreen } from '../game-codes/code-entry-screen';
import { twoColumns } from '../page/columns';
import { backItem, choice, copyItems, link } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { dealGame } from '../starting/enter-game';
import { offerGame, resumeItem, type StartNeeds } from '../starting/offer-game';
import { spacedCode } from '../words';
import { highScoresScreen } from './high-scores-screen';
import { figuresBlock, playSeed, safesBlock } from './run-words';

const GOAL = text(`Crack ten safes with ${POOL} guesses in all.`, 'accent');
const PAY = 'Each safe scores for the guesses you still have.';
const RULES = `${PAY} The later ones are harder, and score more. Between safes you pick a tool. There is no coach.`;

const seedScreen = (context: StartNeeds): Screen =>
  entryScreen(context, {
    name: 'seed',
    parse: parseRunSeed,
    play: (seed) => playSeed(context, seed),
  });

function practiceItems(context: StartNeeds): Item[] {
  return unfinishedGames(context.play.state)
    .filter(({ game, saveSlot }) => isRun(game) && saveSlot === 'practice')
    .map((saved) => resumeItem(context, 'go-on-practising', saved));
}

export function runScreen(context: StartNeeds): Screen {
  const { name, emblem } = MODE_WORDS.run;
  const copyItem = copyItems(context);
  return pageScreen(context, () => {
    const saved = unfinishedIn(context.play.state, 'run');
    const own = saved && isRun(saved.game) ? saved.game : undefined;
    const seed = spacedCode(own?.seed ?? '');
    const onward = own && awaitsSigning(own) ? 'finish-run' : 'go-on-run';
    return {
      name: 'run',
      title: name,
      emblem,
      blocks: [
        safesBlock(own),
        ...(own ? [figuresBlock(own), GOAL, text(PAY)] : [GOAL, text(RULES)]),
      ],
      items: twoColumns([
        ...(saved ? [resumeItem(context, onward, saved)] : []),
        choice('new-run', () => offerGame(context, dealGame(context, defaultSetup('run')))),
        ...practiceItems(context),
        link(context, 'high-scores', highScoresScreen),
        link(context, 'enter-seed', seedScreen),
        ...(own ? [copyItem({ id: 'copy-seed', label: `Copy ${seed}` }, seed)] : []),
        backItem(context),
      ]),
    };
  });
}
