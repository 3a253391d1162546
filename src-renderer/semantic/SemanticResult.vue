<script setup lang="ts">
import type { ResultView } from '../model/board-view';
import { say } from '../model/say';
import { resultWords } from './words';
import type { Aloud } from './spoken';

defineProps<{ result: ResultView; aloud: Aloud }>();
</script>

<template>
  <p>{{ aloud(resultWords(result)) }}</p>
  <ul v-if="result.daily" :aria-label="say.speech.parts.dailies">
    <li
      v-for="{ name, count, isThisOne } in result.daily.spread"
      :key="name"
      :aria-current="isThisOne || undefined"
    >
      {{ name }}: {{ count }}
    </li>
  </ul>
</template>
