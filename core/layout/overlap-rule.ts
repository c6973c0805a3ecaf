export { overlapRule, TOUCHING } from '../geometry/overlap-rule';
