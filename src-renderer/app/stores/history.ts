// What the main process has said of the finished games.
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Game } from '../../../src-shared/games/game';
import { withGame } from '../../../src-shared/games/level';
import type { Grading } from '../../../src-shared/solver/grading';
import type { CoursePort, DailyPort, GradingsPort } from '../../screens/context';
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

export function createDailyStore({ bridge, today }: Services): DailyPort {
  return defineStore('daily', () => {
    const standing = shallowRef<DailyPort['standing']>(null);

    async function refresh(): Promise<void> {
      const day = today();
      standing.value = { ...(await bridge.request('dailyStanding', day)), day };
    }

    return { standing, refresh };
  })();
}

export function createGradingsStore({ bridge }: Services): GradingsPort {
  return defineStore('gradings', () => {
    const known = shallowRef<GradingsPort['known']>(null);
    return {
      known,
      async load(): Promise<void> {
        known.value ??= new Map(await bridge.request('gradings', null));
      },
      keep(key: string, grading: Grading): void {
        known.value = new Map(known.value).set(key, grading);
        void bridge.request('keepGrading', [key, grading]);
      },
    };
  })();
}
