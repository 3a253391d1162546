<script setup lang="ts">
import { onMounted, onUpdated, useTemplateRef } from 'vue';
import type { View } from '../screens/view';
import { useFeedbackStore } from '../stores/feedback';
import SemanticBoard from './SemanticBoard.vue';
import SemanticPage from './SemanticPage.vue';
import { say } from './say';

defineProps<{ view: View }>();

const feedback = useFeedbackStore();
const root = useTemplateRef<HTMLElement>('root');

/** The focus follows the tube's cursor, which is also what shows it to the eye. */
function focusCursor(): void {
  root.value?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
}

onMounted(() => {
  requestAnimationFrame(focusCursor);
  // The cabinet's controls keep the keys they use; any other key is for the game.
  addEventListener('keydown', ({ defaultPrevented }) => {
    if (defaultPrevented && !root.value?.contains(document.activeElement)) focusCursor();
  });
});
onUpdated(() => {
  const { activeElement, body } = document;
  if (activeElement === body || root.value?.contains(activeElement)) focusCursor();
});
</script>

<template>
  <div ref="root" class="unseen">
    <h1>Codebreaker Cabinet</h1>
    <SemanticBoard v-if="view.kind === 'board'" :view="view" />
    <SemanticPage v-else-if="view.kind === 'page'" :key="view.title" :view="view" />
    <p v-else role="alert">
      {{
        view.kind === 'boot' ? 'Loading. Any key skips this.' : 'Switched off. Any key switches on.'
      }}
    </p>
    <div role="status" aria-live="polite">
      <p :key="feedback.announcement.serial">{{ say(feedback.announcement.text) }}</p>
    </div>
  </div>
</template>

<style scoped>
.unseen {
  position: absolute;
  width: 1px;
  height: 1px;
  contain: strict;
  clip-path: inset(50%);
  white-space: nowrap;
}
</style>
