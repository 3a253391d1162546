<script setup lang="ts">
import type { BoardView, ReviewView } from '../model/board-view';
import { notesAttribute } from './entry-values';
import { slotWords } from './words';
import SemanticRows from './SemanticRows.vue';
import type { Say } from './spoken';

defineProps<{ board: BoardView; review: ReviewView; say: Say }>();
</script>

<template>
  <SemanticRows :rows="board.rows" :cited="board.citedRows" :review="review" :say="say" />
  <ul aria-label="Known by then" :data-notes="notesAttribute(board.notes)">
    <li v-for="words in slotWords(board.notes)" :key="words">{{ say(words) }}</li>
  </ul>
</template>
