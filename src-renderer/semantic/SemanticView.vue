<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { Intent } from '../model/intent';
import { say } from '../model/say';
import type { Announcement, View } from '../model/view';
import SemanticBoard from './SemanticBoard.vue';
import SemanticBriefing from './SemanticBriefing.vue';
import SemanticControls from './SemanticControls.vue';
import SemanticNews from './SemanticNews.vue';
import SemanticPage from './SemanticPage.vue';
import { spoken, type Aloud } from './spoken';
import { useCursorFocus } from './use-cursor-focus';

const props = defineProps<{
  /** A function, so that a new view renders only this component, and not its parent. */
  viewOf: () => View;
  gameId: string;
  announcement: Announcement;
  symbolNames: () => readonly string[];
}>();
const emit = defineEmits<{ intent: [intent: Intent] }>();

const view = computed(() => props.viewOf());
const aloud: Aloud = (text) => spoken(text, props.symbolNames);
useCursorFocus(useTemplateRef<HTMLElement>('root'), () =>
  view.value.kind === 'page' ? view.value.name : '',
);
</script>

<template>
  <div ref="root" class="unseen">
    <h1 lang="en">Codebreaker Cabinet</h1>
    <SemanticBoard
      v-if="view.kind === 'board'"
      :view="view"
      :aloud="aloud"
      @intent="emit('intent', $event)"
    />
    <SemanticPage
      v-else-if="view.kind === 'page'"
      :key="view.name + view.title"
      :view="view"
      :aloud="aloud"
      @intent="emit('intent', $event)"
    />
    <SemanticControls v-else :key="view.kind" :label="say.speech.standby[view.kind]" />
    <SemanticBriefing :view="view" :game-id="gameId" :aloud="aloud" />
    <SemanticNews role="status" :news="announcement" :aloud="aloud" />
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
