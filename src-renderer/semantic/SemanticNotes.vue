<script setup lang="ts">
// A button for each cell of the notes. The one under the cursor takes the focus.
// Orca hands over the keys when the focus arrives on a button only if that is in a toolbar.
import { computed } from 'vue';
import { symbolText } from '../../src-shared/signs';
import type { NotePlace, NotesView } from '../model/notes-view';
import type { Intent } from '../model/intent';
import { say } from '../model/say';
import { countWords } from './words';
import type { Aloud } from './spoken';

const props = defineProps<{ notes: NotesView; aloud: Aloud }>();
const emit = defineEmits<{ intent: [intent: Intent] }>();

const symbols = computed(() => (props.notes.cells[0] ?? []).map((_, index) => index + 1));
const places = (symbol: number): NotePlace[] => [
  { symbol },
  ...props.notes.cells.map((_, slot) => ({ symbol, slot })),
];

function hasCursor({ symbol, slot }: NotePlace): boolean {
  const { cursor } = props.notes;
  return cursor?.symbol === symbol && cursor.slot === slot;
}

const isStruckEverywhere = (symbol: number): boolean =>
  props.notes.cells.every((states) => states[symbol - 1] === 'struck');

function nameOf({ symbol, slot }: NotePlace): string {
  const name = props.aloud(symbolText(symbol));
  if (slot === undefined) return say.speech.notes.strikeEverywhere({ symbol: name });
  const state = props.notes.cells[slot]?.[symbol - 1] ?? 'open';
  return say.speech.notes.cell({ symbol: name, slot: slot + 1, state });
}
</script>

<template>
  <div role="toolbar" :aria-label="say.speech.parts.notes">
    <div v-for="symbol in symbols" :key="symbol">
      <button
        v-for="(place, index) in places(symbol)"
        :key="index"
        :tabindex="hasCursor(place) ? 0 : -1"
        :aria-pressed="place.slot === undefined ? isStruckEverywhere(symbol) : undefined"
        @click="emit('intent', { kind: 'note', ...place })"
      >
        {{ nameOf(place) }}
      </button>
      {{ countWords(notes.counts[symbol - 1]) }}
    </div>
  </div>
</template>
