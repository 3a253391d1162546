<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import type { Announcement } from '../model/view';
import type { Aloud } from './spoken';

const props = defineProps<{ news: Announcement; aloud: Aloud }>();

// Worded once, as it comes. The other machine names symbols differently, and old news in new words would be spoken again.
const said = shallowRef('');
watch(
  () => props.news,
  ({ text }) => (said.value = props.aloud(text)),
  { immediate: true },
);
</script>

<template>
  <div aria-live="polite">
    <p :key="news.serial">{{ said }}</p>
  </div>
</template>
