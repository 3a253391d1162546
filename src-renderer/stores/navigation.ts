import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { clamp } from '../../src-shared/numbers';
import { noticePage } from '../screens/notice-page';
import type { Page } from '../screens/page';
import { useDesktopStore } from './desktop';
import { useGameStore } from './game';

interface Visit {
  /** Called again whenever what it reads changes. */
  readonly build: () => Page;
  readonly selected: number;
  readonly onLeave?: () => void;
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

  function keep(stays: (visit: Visit) => boolean): void {
    const left = stack.value.filter((visit) => !stays(visit));
    stack.value = stack.value.filter(stays);
    if (stack.value.length === 0) useGameStore().act({ kind: 'uncover' });
    for (const { onLeave } of left) onLeave?.();
  }

  return {
    page,
    selected,
    open(next: () => Page, onLeave?: () => void): void {
      stack.value = [...stack.value, { build: next, selected: 0, onLeave }];
    },
    /** Closes this page, wherever in the stack it now lies. */
    leave: (left: () => Page): void => keep((visit) => visit.build !== left),
    select(index: number): void {
      const top = stack.value.at(-1);
      if (top && !notice.value) stack.value = stack.value.with(-1, { ...top, selected: index });
    },
    back(): void {
      if (notice.value) desktop.dismissNotice();
      else keep((visit) => visit !== stack.value.at(-1));
    },
    close: (): void => keep(() => false),
  };
});
