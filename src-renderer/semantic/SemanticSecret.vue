<script setup lang="ts">
// A screen reader says each key aloud, except in a password field. A digit goes into the secret wherever
// the cursor is, so this one field keeps the focus throughout, and a line beside it follows the cursor.
import { computed } from 'vue';
import type { ButtonView, EntryView } from '../model/board-view';
import { say } from '../model/say';
import type { Aloud } from './spoken';

const props = defineProps<{ entry: EntryView; buttons: readonly ButtonView[]; aloud: Aloud }>();

const whereabouts = computed(() => {
  const { slots, cursor } = props.entry;
  const button = props.buttons.find(({ hasCursor }) => hasCursor);
  if (button) return say.speech.board.button({ name: props.aloud(button.label) });
  const state = slots[cursor]?.kind === 'empty' ? say.speech.slot.empty : say.speech.slot.filled;
  return `${say.speech.slot.name({ slot: cursor + 1 })}: ${state}`;
});
</script>

<template>
  <input
    type="password"
    tabindex="0"
    inputmode="none"
    :aria-label="say.speech.parts.secret"
    @beforeinput.prevent
  />
  <p aria-live="polite" aria-atomic="true">{{ whereabouts }}</p>
</template>

<style scoped>
/* Nobody sees the caret, but its blinking would keep the window drawing. */
input {
  caret-animation: manual;
}
</style>
