import type { Plugin } from 'vite';
import { LANGUAGE_IDS } from '../../src-shared/languages';

const PAGE = 'index.html';

/**
 * Builds the page once for each language, as `es.html`. Each asks for its own catalogue at once,
 * where the script could ask only after it had loaded, which would hold up the launch.
 */
export const pageForEachLanguage = (): Plugin => ({
  name: 'page-for-each-language',
  enforce: 'post',
  generateBundle(_, bundle) {
    const page = bundle[PAGE];
    if (page?.type !== 'asset') throw new Error(`The build has no ${PAGE}.`);
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    for (const language of LANGUAGE_IDS) {
      const catalogue = chunks.find(({ name }) => name === language);
      if (!catalogue) throw new Error(`The build has no catalogue "${language}".`);
      const links = [catalogue.fileName, ...catalogue.imports].map(
        (file) => `<link rel="modulepreload" href="./${file}">`,
      );
      const source = String(page.source)
        .replace('lang="en"', `lang="${language}"`)
        .replace('</head>', `${links.join('')}</head>`);
      this.emitFile({ type: 'asset', fileName: `${language}.html`, source });
    }
    Reflect.deleteProperty(bundle, PAGE);
  },
});
