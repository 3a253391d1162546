<script setup lang="ts">
import { shallowRef, watchPostEffect } from 'vue';
import { afterNextFrame } from '../model/next-frame';
import type { Announcement, View } from '../model/view';
import { Briefer } from './briefer';
import SemanticNews from './SemanticNews.vue';
import type { Aloud } from './spoken';

const props = defineProps<{ view: View; gameId: string; aloud: Aloud }>();

const briefer = new Briefer();
const briefing = shallowRef<Announcement>({ serial: 0, text: '' });

watchPostEffect(() => {
  const news = briefer.newsOf(props.view, props.gameId);
  // It follows the focus, whose arrival would cut it off.
  if (news)
    afterNextFrame(() => (briefing.value = { serial: briefing.value.serial + 1, text: news }));
});
</script>

<template>
  <SemanticNews :news="briefing" :aloud="aloud" />
</template>
