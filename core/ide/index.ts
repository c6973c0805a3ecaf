// The editor's features, with no transport: each takes a document and returns the protocol's data.
export { quickFixesIn, type Action } from './actions/quick-fixes';
export { refactoringsIn } from './actions/refactorings';
export { codeLenses, LENS_COMMANDS, type SolverState } from './code-lens';
export { completionsAt } from './completion/completion';
export { signatureHelpAt } from './completion/signature-help';
export { diagnosticsToShow, toLspDiagnostic } from './diagnostics';
export { formattingEdits } from './formatting';
export { hoverAt } from './hover/hover';
export { describeRect } from './hover/layouts';
export { asListLabel, MARKDOWN, PLAIN_TEXT, type Markup } from './markup';
export { definitionsAt, highlightsAt, referencesAt } from './names/navigation';
export { prepareRename, rename } from './names/rename';
export { colorsOf, presentationsOf } from './overview/colors';
export { foldingRangesOf } from './overview/folding';
export { inlayHintsIn, type InlayHintSettings } from './overview/inlay-hints';
export { flattened, outlineOf } from './overview/outline';
export { semanticTokensIn, TOKEN_LEGEND } from './overview/semantic-tokens';
