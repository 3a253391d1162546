// The import order keeps the catalogues from the rest of src-shared, whose tests reach English here.
export { inPlainWords, plainProse, sentenceInEnglish as wordsOf } from '../languages/en/plain-text';
export { refusalInEnglish as refusalWords } from '../languages/en/refusals';
