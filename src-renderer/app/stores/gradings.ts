import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Grading } from '../../../src-shared/solver/grading';
import type { GradingsPort } from '../../screens/context';
import type { Services } from '../../services';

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
