<script setup lang="ts">
import type { EntryView } from '../model/board-view';
import type { Intent } from '../model/intent';
import { say } from '../model/say';
import { pieceText } from '../model/text';
import { slotValues } from './entry-values';
import type { Aloud } from './spoken';

const props = defineProps<{ entry: EntryView; symbolCount: number; aloud: Aloud }>();
const emit = defineEmits<{ intent: [intent: Intent] }>();

/** The slots of a secret never take the focus, which stays in its password field. */
function tabIndexOf(slot: number): number | undefined {
  const { isHidden, hasCursor, cursor } = props.entry;
  if (isHidden) return undefined;
  return hasCursor && slot === cursor ? 0 : -1;
}

function descriptionOf(slot: number): string | undefined {
  const { againstNotes, held, changed } = props.entry;
  const states = [
    againstNotes.includes(slot) && say.speech.slot.againstNotes,
    held.includes(slot) && say.speech.slot.held,
    changed.includes(slot) && say.speech.slot.changed,
  ];
  return states.filter(Boolean).join('. ') || undefined;
}
</script>

<template>
  <div
    v-for="(piece, slot) in entry.slots"
    :key="slot"
    role="spinbutton"
    :tabindex="tabIndexOf(slot)"
    :aria-label="say.speech.slot.name({ slot: slot + 1 })"
    aria-valuemin="0"
    :aria-valuemax="symbolCount"
    :aria-valuenow="slotValues(entry)[slot]"
    :aria-valuetext="aloud(pieceText(piece)) || say.speech.slot.empty"
    :aria-invalid="entry.againstNotes.includes(slot)"
    :aria-description="descriptionOf(slot)"
    @focus="slot !== entry.cursor && emit('intent', { kind: 'cursor', slot })"
  />
</template>
