import { expect, test, vi } from 'vitest';
import { sessionOf } from '../../../src-shared/play/session';
import { DEFAULT_PREFERENCES } from '../../../src-shared/profile/settings';
import { accept, refuse } from '../../../src-shared/result';
import { gameOf } from '../../../src-shared/testing/games';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { gameInHand } from '../context';
import { filesScreen } from './files-screen';
import { restoreScreen } from './restore-screen';

test.each([
  ['keyboard', true],
  ['pad', false],
])('a backup by %s asks where: %s', async (device, ask) => {
  const context = testContext({ replies: { backUp: () => refuse('The disk is full.') } });
  context.input.device = device;
  const files = visit(context, filesScreen);
  files.choose('Save a backup');
  expect(context.bridge.request).toHaveBeenCalledWith('backUp', { ask });
  await vi.waitFor(() =>
    expect(files.view()).toMatchObject({
      title: 'Nothing changed',
      blocks: [{ text: 'The disk is full.' }],
    }),
  );
});

test("a restore takes up the backup's settings and games", async () => {
  const context = testContext({
    replies: {
      findBackups: () => ['/documents/codebreaker-backup-20260930T100000.json'],
      restore: () => accept(2),
      start: () => ({
        preferences: { ...DEFAULT_PREFERENCES, volume: 2 },
        sessions: { classic: sessionOf(gameOf('4321', [], { id: 'restored' })) },
      }),
    },
  });
  const files = visit(context, restoreScreen);
  await vi.waitFor(() => files.choose('2026-09-30 10:00 UTC'));
  await vi.waitFor(() => expect(files.words()).toContain('with 2 finished games'));
  expect([context.preferences.current.volume, gameInHand(context).id]).toEqual([2, 'restored']);
});
