export { CodeActions as Mending } from './code-actions';
