import type { Bridge, Message, Reply, RequestName } from '../../src-shared/bridge';

/** The main process's answers to requests, by name. */
export type Replies = {
  [N in RequestName]?: (message: Message<N>) => Reply<N> | Promise<Reply<N>>;
};

/** A request that the test has no reply for is answered with nothing, whatever its type promises. */
export const requestsTo =
  (replies: Replies): Bridge['request'] =>
  async <N extends RequestName>(name: N, message: Message<N>) =>
    replies[name]?.(message) as Reply<N>;
