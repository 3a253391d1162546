// GTK's own save and open dialogs, worked from the X server's keyboard.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expectScreen, expectStatus, SECRET, SEED } from '../support/test';
import { expect, test } from './support/desktop';

const [SAVING, OPENING, GAME] = ['Save a file', 'Choose a backup', 'Codebreaker Cabinet'];

async function openYourData(desktop) {
  desktop.write('.config/user-dirs.dirs', 'XDG_DOCUMENTS_DIR="$HOME/Documents"\n');
  mkdirSync(desktop.path('Documents'));
  const cabinet = await desktop.watchGame(SEED);
  await cabinet.guess(SECRET);
  await expectStatus(cabinet, 'won');
  await cabinet.select('Review');
  await cabinet.press('Escape');
  await cabinet.choose(['Settings', 'Your data']);

  /** The dialog opens while Enter is still down, so the game never sees that key's release. */
  async function open(label, title) {
    await cabinet.select(label);
    desktop.run('xdotool', 'key', 'Return');
    await desktop.waitForWindow(title);
  }
  /** In Chromium's dialogs Enter only closes the list of completions, so the button is pressed by its letter. */
  function answer(text, button = 'alt+s') {
    desktop.press('ctrl+a');
    desktop.run('xdotool', 'type', text);
    desktop.press('Return', button);
  }
  async function expectOutcome(words) {
    await expectScreen(cabinet, 'outcome');
    await expect(cabinet.page.getByRole('dialog')).toContainText(words);
    await desktop.waitForWindow(GAME);
    desktop.press('Escape');
    await expect(cabinet.main).not.toHaveAttribute('data-screen', 'outcome');
  }
  const documents = () => readdirSync(desktop.path('Documents'));
  return { cabinet, open, answer, expectOutcome, documents };
}

test('a backup that is saved under any name is restored from there', async ({ desktop }) => {
  const { cabinet, open, answer, expectOutcome, documents } = await openYourData(desktop);
  await open('Save a backup', SAVING);
  answer('my games');
  await expectOutcome('my games.json');
  expect(documents()).toEqual(['my games.json']);

  await cabinet.choose(['Reset', 'Reset']);
  await expectOutcome('backup');
  expect(desktop.profile.games()).toEqual([]);

  await cabinet.choose(['Restore']);
  await open('Choose a file', OPENING);
  answer(desktop.path('Documents/my games.json'), 'alt+o');
  await expectOutcome('1 finished game');
  expect(desktop.profile.games()).toMatchObject([{ moves: [SECRET] }]);
});

test('an export takes the name that is offered, and a cancelled dialog does nothing', async ({
  desktop,
}) => {
  const { cabinet, open, expectOutcome, documents } = await openYourData(desktop);
  await open('Export', SAVING);
  desktop.press('Escape');
  await desktop.waitForWindow(GAME);
  await expectScreen(cabinet, 'files');
  expect(documents()).toEqual([]);

  await open('Export', SAVING);
  desktop.press('alt+s');
  await expectOutcome('codebreaker-games-');
  expect(documents()).toEqual([expect.stringMatching(/^codebreaker-games-.*\.csv$/)]);
  expect(readFileSync(desktop.path(`Documents/${documents()[0]}`), 'utf8')).toContain(SECRET);
});

test('an export never replaces a file, which this dialog would allow unasked', async ({
  desktop,
}) => {
  const { open, answer, expectOutcome } = await openYourData(desktop);
  desktop.write('Documents/budget.csv', 'rent,700');
  await open('Export', SAVING);
  answer('budget.csv');
  await expectOutcome('budget-2.csv');
  expect(readFileSync(desktop.path('Documents/budget.csv'), 'utf8')).toBe('rent,700');
});
