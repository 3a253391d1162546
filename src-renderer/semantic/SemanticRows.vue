<script setup lang="ts">
import { codeToText } from '../../src-shared/engine/code';
import type { Row } from '../../src-shared/engine/score';
import { codeText } from '../../src-shared/signs';
import { withCommas } from '../../src-shared/words';
import type { ReviewView, RowVerdictView } from '../model/coach-view';
import type { Say } from './spoken';

defineProps<{
  rows: readonly Row[];
  cited: readonly number[];
  review?: ReviewView | null;
  say: Say;
}>();

const verdictWords = (verdict: RowVerdictView | null | undefined): string =>
  verdict ? `. ${verdict.words}. Codes left: ${withCommas(verdict.codesLeft)}` : '';
</script>

<template>
  <ol aria-label="Guesses">
    <li
      v-for="({ guess, exact, near }, index) in rows"
      :key="index"
      :data-guess="codeToText(guess)"
      :data-exact="exact"
      :data-near="near"
      :data-cited="cited.includes(index) ? '' : undefined"
      :aria-current="review?.selected === index ? 'step' : undefined"
    >
      {{ say(codeText(guess)) }}: {{ exact }} exact, {{ near }} near{{
        verdictWords(review?.verdicts[index])
      }}
    </li>
  </ol>
</template>
