import { expect, test } from 'vitest';
import { sandboxAdvice } from './sandbox';

const onUbuntu = () => true;

test('Ubuntu is told of its kernel setting, and of the helper', () => {
  const advice = sandboxAdvice('/games/dist', onUbuntu);
  expect(advice).toContain('sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0');
  expect(advice).toMatch(/sudo chmod 4755 '.games.dist.chrome-sandbox'/);
});

test('the helper is not offered in a path with a space, where it cannot start', () => {
  expect(sandboxAdvice('/my games/dist', onUbuntu)).not.toContain('chmod');
});

test('a system with neither still has a way to start', () => {
  const advice = sandboxAdvice('/games/dist', () => false);
  expect(advice).toContain('ELECTRON_DISABLE_SANDBOX=1');
  expect(advice).not.toContain('sudo');
});
