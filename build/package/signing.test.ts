import { expect, test } from 'vitest';
import { dropEmptyCertificates, macSigning } from './signing';

test('a secret that is missing names no certificate', () => {
  const env = { CSC_LINK: '', WIN_CSC_LINK: 'TUlJ', APPLE_ID: '' };
  dropEmptyCertificates(env);
  expect(env).toEqual({ WIN_CSC_LINK: 'TUlJ', APPLE_ID: '' });
});

test("a Mac's package is signed with the certificate, or else by nobody, and is then not sent to Apple", () => {
  expect(macSigning({ CSC_LINK: 'TUlJ' })).toEqual({
    hardenedRuntime: true,
    forceCodeSigning: true,
  });
  expect(macSigning({ APPLE_ID: 'someone' })).toMatchObject({ identity: '-', notarize: false });
});
