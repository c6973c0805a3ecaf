// The entry of a worker thread in a browser.
import { serveTasks, type ToThread } from '../../core/tasks';
import { nextTurn } from './next-turn';

declare const self: DedicatedWorkerGlobalScope;

const receive = serveTasks((message) => self.postMessage(message), nextTurn);
self.onmessage = ({ data }: MessageEvent<ToThread>) => receive(data);
