/**
 * The parts of each source folder, from the top down. A part may import only those above it, so
 * two on one line may not import each other. Only tests may import `testing`.
 */
export const IMPORT_ORDER: Readonly<Record<string, readonly (readonly string[])[]>> = {
  'src-shared': [
    [
      'numbers.ts',
      'lists.ts',
      'result.ts',
      'machine-ids.ts',
      'mode-ids.ts',
      'layouts.ts',
      'emblems.ts',
      'signs.ts',
      'words.ts',
      'tsconfig.json',
    ],
    ['refusals.ts'],
    ['engine'],
    ['reasoning'],
    ['course'],
    ['solver'],
    ['games'],
    ['play'],
    ['profile'],
    ['bridge.ts'],
    ['testing'],
  ],
  'src-renderer': [
    ['model', 'vue-files.d.ts'],
    ['tube'],
    ['input'],
    ['machines'],
    ['services'],
    ['screens'],
    ['cabinet', 'semantic'],
    ['app'],
    ['main.ts', 'index.html'],
    ['testing'],
  ],
};
