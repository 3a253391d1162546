import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { withGame } from '../../../src-shared/course/standing';
import type { Game } from '../../../src-shared/engine/game';
import type { CoursePort } from '../../screens/context';
import type { Services } from '../../services';

export function createCourseStore({ bridge }: Services): CoursePort {
  return defineStore('course', () => {
    const standing = shallowRef<CoursePort['standing']>(null);
    let loading: Promise<void> | undefined;

    async function refresh(): Promise<void> {
      standing.value = await bridge.request('courseStanding', null);
    }

    return {
      standing,
      refresh,
      load: () => (loading ??= refresh()),
      count(game: Game): void {
        standing.value &&= withGame(standing.value, game);
      },
    };
  })();
}
