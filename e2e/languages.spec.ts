import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { commandLine, electronExecutable } from '../build/drive/cabinet';
import { LANGUAGE_IDS } from '../src-shared/languages';
import {
  auditor,
  expect,
  expectDraft,
  expectRows,
  savedSettings,
  SEED,
  test,
} from './support/test';

const expectLanguage = ({ page }, language) =>
  expect(page.locator('html')).toHaveAttribute('lang', language);

const menuBar = ({ app }) =>
  app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items.map(({ label }) => label));

test('it follows the system, and other languages get English', async ({ launch, profile }) => {
  test.skip(process.platform !== 'linux', "Only Linux takes a program's language from LANGUAGE.");
  profile.withSettings({ language: 'system' });
  const before = process.env.LANGUAGE;
  try {
    for (const [system, shown] of Object.entries({ es_MX: 'es', 'cs:pl_PL': 'pl', de_DE: 'en' })) {
      process.env.LANGUAGE = system;
      const cabinet = await launch();
      await expectLanguage(cabinet, shown);
      await cabinet.app.close();
    }
  } finally {
    process.env.LANGUAGE = before;
  }
});

test('a change in Settings shows at once, loses nothing, and is remembered', async ({
  launch,
  profile,
}) => {
  const cabinet = await (await launch(SEED)).ready();
  await cabinet.guess('1122');
  await cabinet.press('3', '4', 'Escape');
  await cabinet.choose(['Settings']);
  await cabinet.select('Language');
  await cabinet.press('ArrowRight');
  await expectLanguage(cabinet, 'es');
  await expect(cabinet.page.getByRole('menuitem', { name: 'Idioma: Español' })).toBeFocused();
  await expect.poll(() => menuBar(cabinet)).toContain('&Juego');
  await (
    await auditor(cabinet)
  )('settings');
  await expect.poll(() => savedSettings(profile).language).toBe('es');
  await cabinet.app.close();

  const again = await launch();
  await expectLanguage(again, 'es');
  await expectRows(again, ['1122 2,0']);
  await expectDraft(again, '34..');
});

test('--lang holds for one launch, loads no other language, and can be handed over', async ({
  launch,
  profile,
}) => {
  const cabinet = await (await launch('--lang=pl', SEED)).ready();
  await expectLanguage(cabinet, 'pl');
  await expect.poll(() => menuBar(cabinet)).toContain('&Gra');

  const session = await cabinet.page.context().newCDPSession(cabinet.page);
  const scripts = [];
  session.on('Debugger.scriptParsed', ({ url, scriptId }) => url && scripts.push(scriptId));
  await session.send('Debugger.enable');
  let loaded = '';
  for (const scriptId of scripts)
    loaded += (await session.send('Debugger.getScriptSource', { scriptId })).scriptSource;
  const samples = ['Skopiowano.', 'Copiado.', 'Copied.'];
  expect(samples.filter((words) => loaded.includes(words))).toEqual(['Skopiowano.']);

  await once(
    spawn(electronExecutable(), commandLine(profile, ['--lang', 'es-ES']), { stdio: 'ignore' }),
    'close',
  );
  await expectLanguage(cabinet, 'es');
  await cabinet.app.close();
  await expectLanguage(await launch(), 'en');
});

for (const language of LANGUAGE_IDS) {
  test(`the card and the controls hold their words in ${language}`, async ({ launch }) => {
    const cabinet = await (await launch(`--lang=${language}`, '--lock=fibber')).ready();
    const spilling = () =>
      cabinet.page.evaluate(async () => {
        await document.fonts.ready;
        const printed = document.querySelectorAll('.instructions, .instructions *, button, label');
        return [...printed]
          .filter((each) => each.clientWidth > 0 && !each.closest('.unseen'))
          .filter(
            (each) =>
              each.scrollWidth > each.clientWidth + 1 ||
              (each.matches('.instructions') && each.scrollHeight > each.clientHeight),
          )
          .map(({ textContent }) => textContent);
      });
    for (const key of ['1', 'Escape', 'F2', 'Escape']) {
      await cabinet.press(key);
      expect(await spilling()).toEqual([]);
    }
  });
}
