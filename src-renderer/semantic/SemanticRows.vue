<script setup lang="ts">
import { codeToText } from '../../src-shared/engine/code';
import type { Row } from '../../src-shared/engine/score';
import { codeText } from '../../src-shared/signs';
import { capitalised, withCommas } from '../../src-shared/words';
import type { ReviewView, RowGradeView } from '../model/board-view';
import type { Say } from './spoken';

defineProps<{ rows: readonly Row[]; cited: readonly number[]; review?: ReviewView; say: Say }>();

const gradeWords = (grade: RowGradeView | null | undefined): string =>
  grade ? `. ${capitalised(grade.badge)}. Codes left: ${withCommas(grade.codesLeft)}` : '';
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
        gradeWords(review?.grades[index])
      }}
    </li>
  </ol>
</template>
