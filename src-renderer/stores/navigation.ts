import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { clamp } from '../../src-shared/numbers';
import { noticePage } from '../screens/notice-page';
import type { Page } from '../screens/page';
import { useDesktopStore } from './desktop';

interface Visit {
  /** Called again whenever what it reads changes. */
  readonly build: () => Page;
  readonly selected: number;
}

/** The pages that lie over the board, the showing one last. A notice lies over them all. */
export const useNavigationStore = defineStore('navigation', () => {
  const desktop = useDesktopStore();
  const stack = shallowRef<readonly Visit[]>([]);

  const notice = computed(() => desktop.storage.notices[0]);
  const build = computed(() => stack.value.at(-1)?.build);
  const page = computed(() =>
    notice.value ? noticePage(notice.value, desktop.dismissNotice) : build.value?.(),
  );
  const selected = computed(() =>
    clamp(stack.value.at(-1)?.selected ?? 0, 0, (page.value?.items.length ?? 1) - 1),
  );

  return {
    page,
    selected,
    open(next: () => Page): void {
      stack.value = [...stack.value, { build: next, selected: 0 }];
    },
    select(index: number): void {
      const top = stack.value.at(-1);
      if (top && !notice.value) stack.value = stack.value.with(-1, { ...top, selected: index });
    },
    back(): void {
      if (notice.value) desktop.dismissNotice();
      else stack.value = stack.value.slice(0, -1);
    },
    close(): void {
      stack.value = [];
    },
  };
});
