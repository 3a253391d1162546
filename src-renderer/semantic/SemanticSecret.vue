<script setup lang="ts">
// A screen reader says each key aloud, except in a password field. A digit goes into the secret wherever
// the cursor is, so this one field keeps the focus throughout, and a line beside it follows the cursor.
import { computed } from 'vue';
import type { ButtonView, EntryView } from '../model/board-view';
import type { Aloud } from './spoken';

const props = defineProps<{ entry: EntryView; buttons: readonly ButtonView[]; aloud: Aloud }>();

const whereabouts = computed(() => {
  const { slots, cursor } = props.entry;
  const button = props.buttons.find(({ hasCursor }) => hasCursor);
  if (button) return `${props.aloud(button.label)} button`;
  return `Slot ${cursor + 1}: ${slots[cursor]?.kind === 'empty' ? 'empty' : 'set'}`;
});
</script>

<template>
  <input type="password" tabindex="0" inputmode="none" aria-label="Secret" @beforeinput.prevent />
  <p aria-live="polite" aria-atomic="true">{{ whereabouts }}</p>
</template>

<style scoped>
/* Nobody sees the caret, but its blinking would keep the window drawing. */
input {
  caret-animation: manual;
}
</style>
