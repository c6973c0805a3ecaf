export type { Content as Scene, Frame, Gesture, Pointer } from './content';
