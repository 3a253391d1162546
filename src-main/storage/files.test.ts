import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { ProfileFolder } from '../../build/drive/profile-folder';

test('a write outlasts an antivirus that holds the file during the rename', async () => {
  const busy = (_from, _to, done) => done(Object.assign(new Error('locked'), { code: 'EBUSY' }));
  const rename = vi.spyOn(fs, 'rename').mockImplementationOnce(busy).mockImplementationOnce(busy);
  const { writeAtomically } = await import('./files');
  const folder = new ProfileFolder().write('settings.json', 'old');

  await writeAtomically(folder.file('settings.json'), 'new');
  expect(rename).toHaveBeenCalledTimes(3);
  expect([folder.list(), folder.read('settings.json')]).toEqual([['settings.json'], 'new']);
  folder.remove();
});
