<script setup lang="ts">
import { codeToText } from '../../src-shared/engine/code';
import type { Row } from '../../src-shared/engine/score';
import { codeText } from '../../src-shared/signs';
import type { FibView } from '../model/board-view';
import type { ReviewView, RowVerdictView } from '../model/coach-view';
import { marksInWords } from '../model/row-words';
import { say } from '../model/say';
import type { Aloud } from './spoken';

defineProps<{
  rows: readonly Row[];
  cited: readonly number[];
  review?: ReviewView | null;
  fib?: FibView | null;
  aloud: Aloud;
}>();

const verdictWords = (verdict: RowVerdictView | null | undefined): string =>
  verdict ? `. ${verdict.words}. ${say.speech.row.codesLeft({ count: verdict.codesLeft })}` : '';

function doubtWords(fib: FibView | null | undefined, index: number): string {
  if (fib?.exposed?.rowIndex === index)
    return `. ${say.speech.row.lied}: ${marksInWords(fib.exposed.truth)}`;
  return fib?.flagged === index ? `. ${say.speech.row.flagged}` : '';
}
</script>

<template>
  <ol :aria-label="say.speech.parts.rows">
    <li
      v-for="(row, index) in rows"
      :key="index"
      :data-guess="codeToText(row.guess)"
      :data-exact="row.exact"
      :data-near="row.near"
      :data-order="row.order"
      :data-flagged="fib?.flagged === index ? '' : undefined"
      :data-fib="fib?.exposed?.rowIndex === index ? '' : undefined"
      :data-cited="cited.includes(index) ? '' : undefined"
      :aria-current="review?.selected === index ? 'step' : undefined"
    >
      {{ aloud(codeText(row.guess)) }}: {{ marksInWords(row) }}{{ doubtWords(fib, index)
      }}{{ verdictWords(review?.verdicts[index]) }}
    </li>
  </ol>
</template>
