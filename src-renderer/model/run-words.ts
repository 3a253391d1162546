// What the tools of a kit are called.
import type { ToolId } from '../../src-shared/run-ids';
import { say } from './say';

export const toolNames = (kit: readonly ToolId[]): string[] =>
  kit.map((tool) => say.tools.byId[tool].name);

export const kitWords = (kit: readonly ToolId[]): string =>
  say.run.kit.carried({ tools: toolNames(kit) });
