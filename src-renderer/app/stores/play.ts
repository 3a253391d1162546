import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { PlayEvent } from '../../../src-shared/play/events';
import { playStateOf, type StartingPoint } from '../../../src-shared/play/play-state';
import { updatePlay, type PlayAction } from '../../../src-shared/play/update-play';
import type { PlayPort } from '../../screens/context';
import type { Services } from '../../services';

export function createPlayStore(
  { now }: Services,
  start: StartingPoint,
  follow: (event: PlayEvent) => void,
): PlayPort {
  return defineStore('play', () => {
    const state = shallowRef(playStateOf(start));

    function act(action: PlayAction): readonly PlayEvent[] {
      const update = updatePlay(state.value, action, now());
      state.value = update.state;
      for (const event of update.events) follow(event);
      return update.events;
    }

    return { state, act };
  })();
}
