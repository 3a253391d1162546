<script setup lang="ts">
// A board that is only on show.
import { computed } from 'vue';
import type { BoardView } from '../model/board-view';
import { say } from '../model/say';
import { notesAttribute } from './entry-values';
import { slotWords } from './words';
import SemanticRows from './SemanticRows.vue';
import type { Aloud } from './spoken';

const props = defineProps<{ board: BoardView; aloud: Aloud }>();

const notes = computed(() => props.board.telling?.lines.at(-1)?.notes ?? props.board.notes);
</script>

<template>
  <SemanticRows :rows="board.rows" :cited="board.citedRows" :review="board.review" :aloud="aloud" />
  <p v-if="board.suspects">{{ board.suspects.caption }}.</p>
  <ul
    v-if="!board.review"
    :aria-label="say.speech.parts.pastNotes"
    :data-notes="notesAttribute(notes)"
  >
    <li v-for="words in slotWords(notes)" :key="words">{{ aloud(words) }}</li>
  </ul>
</template>
