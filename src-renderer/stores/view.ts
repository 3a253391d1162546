import { defineStore } from 'pinia';
import { computed } from 'vue';
import { currentView } from '../screens/current-view';

/** The view model, worked out once for both the tube and the semantic HTML. */
export const useViewStore = defineStore('view', () => {
  const current = computed(currentView);
  const screen = computed(() =>
    current.value.kind === 'page' ? current.value.screen : current.value.kind,
  );
  return { current, screen };
});
