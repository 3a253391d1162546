import { announce, runTool } from '../setup/commands';
import { withBuiltApp } from './build';

export async function checkSource(): Promise<void> {
  announce('Format');
  await runTool('prettier', ['--check', '.']);
  announce('Lint');
  await runTool('eslint', ['--max-warnings=0', '.']);
  announce('Types');
  await runTool('vue-tsc', ['-p', '.']);
  await runTool('typescript', ['-p', 'src-shared']);
}

export async function testUnits(args: string[]): Promise<void> {
  announce('Unit tests');
  await runTool('vitest', ['run', ...args]);
}

export async function testEndToEnd(args: string[]): Promise<void> {
  announce('End-to-end tests');
  await withBuiltApp(() => runTool('@playwright/test', ['test', ...args]));
}
