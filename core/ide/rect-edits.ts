export { removeStatements } from '../edits/layout';
