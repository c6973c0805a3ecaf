export type { MapArt } from '../../scene';
