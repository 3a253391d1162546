import * as fs from 'node:fs/promises';
import { join, parse } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ProfileFolder } from '../../build/drive/profile-folder';
import { writeAtomically } from './files';
import { Writer } from './writer';

vi.mock('node:fs/promises', { spy: true });

const failure = (code) => Object.assign(new Error(code), { code });

let folder;
beforeEach(() => (folder = new ProfileFolder().write('settings.json', 'old')));
afterEach(() => folder.remove());

test('a write outlasts an antivirus that holds the file during the rename', async () => {
  fs.rename.mockRejectedValueOnce(failure('EBUSY')).mockRejectedValueOnce(failure('EPERM'));
  await writeAtomically(folder.file('settings.json'), 'new');
  expect(fs.rename).toHaveBeenCalledTimes(3);
  expect([folder.list(), folder.read('settings.json')]).toEqual([['settings.json'], 'new']);
});

test('a disk that fills in mid-write leaves the old file, and no half-written one', async () => {
  fs.writeFile.mockImplementationOnce(async () => {
    folder.write('settings.json.tmp', 'n');
    throw failure('ENOSPC');
  });
  await expect(writeAtomically(folder.file('settings.json'), 'new')).rejects.toThrow('ENOSPC');
  expect([folder.list(), folder.read('settings.json')]).toEqual([['settings.json'], 'old']);
});

test("a file can go in a drive's root, which Windows refuses to make", async () => {
  const path = join(parse(folder.path).root, 'backup.json');
  fs.mkdir.mockClear();
  fs.writeFile.mockResolvedValueOnce();
  fs.rename.mockResolvedValueOnce();
  await writeAtomically(path, 'new');
  expect(fs.rename).toHaveBeenLastCalledWith(expect.any(String), path);
  expect(fs.mkdir).not.toHaveBeenCalled();
});

test('requests do not pile up behind a write that keeps failing', async () => {
  const write = vi.fn().mockRejectedValue(failure('EACCES'));
  const writer = new Writer(write, () => {});
  for (let request = 0; request < 50; request++) writer.request();
  await writer.close();
  expect([write.mock.calls.length, writer.problem]).toEqual([1, 'read-only']);
});
