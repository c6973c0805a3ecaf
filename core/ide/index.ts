// The editor's features, with no transport: each takes a document and gives the protocol's data.
export { colorsOf, presentationsOf } from './colors';
export { completionsAt, type CompletionClient } from './completion';
export { toDiagnostic } from './diagnostics';
export { foldingRangesOf } from './folding';
export { formattingEdits } from './formatting';
export { hoverAt } from './hover';
export { inlayHintsIn, type InlayHintSettings } from './inlay-hints';
export { MARKDOWN, PLAIN_TEXT, type Markup } from './markup';
export { definitionsAt, highlightsAt, referencesAt } from './navigation';
export { flattened, outlineOf } from './outline';
export { quickFixesIn, type QuickFix } from './quick-fixes';
export type { Refusal } from './refusal';
export { prepareRename, rename } from './rename';
export { semanticTokensIn, TOKEN_LEGEND } from './semantic-tokens';
export { signatureHelpAt } from './signature-help';
