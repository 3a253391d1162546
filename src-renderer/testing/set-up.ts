// Vitest runs this before each of the renderer's test files.
import { afterEach, beforeEach } from 'vitest';
import { effectScope, type EffectScope } from 'vue';
import english from '../../src-shared/languages/en';
import { speakFrom } from '../model/say';

/** Vue's own way to keep a scope open across an `await`. */
type OpenScope = EffectScope & { on(): void; off(): void };

speakFrom(english);
// A test's watchers end with it. Left running, they would all be woken by every later change of language.
beforeEach(() => {
  const scope = effectScope(true) as OpenScope;
  scope.on();
  return () => {
    scope.off();
    scope.stop();
  };
});
afterEach(() => speakFrom(english));
