// electron-builder signs with the certificates that these variables name.
// It notarises if APPLE_ID, APPLE_APP_SPECIFIC_PASSWORD and APPLE_TEAM_ID are set.
import type { MacConfiguration } from 'electron-builder';

const CERTIFICATES = ['CSC_LINK', 'WIN_CSC_LINK'];

/** A workflow passes a missing secret on as an empty text, which electron-builder would open as a certificate. */
export function dropEmptyCertificates(env: NodeJS.ProcessEnv): void {
  for (const name of CERTIFICATES) if (env[name] === '') Reflect.deleteProperty(env, name);
}

/** Apple silicon runs nothing unsigned, so with no certificate a Mac's package gets the ad hoc signature, `-`. */
export const macSigning = (env: NodeJS.ProcessEnv): MacConfiguration =>
  env.CSC_LINK
    ? { hardenedRuntime: true, forceCodeSigning: true }
    : { identity: '-', hardenedRuntime: false, notarize: false };
