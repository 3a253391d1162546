<script setup lang="ts">
import { computed, onMounted, onUpdated, useTemplateRef } from 'vue';
import { useFeedbackStore } from '../stores/feedback';
import { useViewStore } from '../stores/view';
import SemanticBoard from './SemanticBoard.vue';
import SemanticPage from './SemanticPage.vue';
import { say } from './say';

const store = useViewStore();
const view = computed(() => store.current);
const feedback = useFeedbackStore();
const root = useTemplateRef<HTMLElement>('root');

/** The focus follows the tube's cursor, which is also what shows it to the eye. */
function focusCursor(): void {
  root.value?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
}

/** Focusing forces a layout, so it waits until the picture is out. */
function followCursor(): void {
  const focusUnlessTaken = (): void => {
    const { activeElement, body } = document;
    if (activeElement === body || root.value?.contains(activeElement)) focusCursor();
  };
  requestAnimationFrame(() => setTimeout(focusUnlessTaken));
}

onUpdated(followCursor);
onMounted(() => {
  followCursor();
  // The cabinet's controls keep the keys they use; any other key is for the game.
  addEventListener('keydown', ({ defaultPrevented }) => {
    const { activeElement } = document;
    if (
      defaultPrevented &&
      activeElement instanceof HTMLElement &&
      !root.value?.contains(activeElement)
    ) {
      activeElement.blur();
      followCursor();
    }
  });
});
</script>

<template>
  <div ref="root" class="unseen">
    <h1>Codebreaker Cabinet</h1>
    <SemanticBoard v-if="view.kind === 'board'" :view="view" />
    <SemanticPage v-else-if="view.kind === 'page'" :key="view.screen + view.title" :view="view" />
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
