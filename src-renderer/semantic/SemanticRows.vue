<script setup lang="ts">
import { codeToText } from '../../src-shared/engine/code';
import type { Row } from '../../src-shared/engine/score';
import { codeText } from '../model/text';
import type { Say } from './spoken';

defineProps<{ rows: readonly Row[]; say: Say }>();
</script>

<template>
  <ol aria-label="Guesses">
    <li
      v-for="({ guess, exact, near }, index) in rows"
      :key="index"
      :data-guess="codeToText(guess)"
      :data-exact="exact"
      :data-near="near"
    >
      {{ say(codeText(guess)) }}: {{ exact }} exact, {{ near }} near
    </li>
  </ol>
</template>
