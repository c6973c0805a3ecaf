/** The `initialize` parameters of a client that can do all that the server makes use of. */
export const FULL_CLIENT = {
  initializationOptions: {
    commands: ['rects.play', 'rects.showSolution', 'editor.action.triggerSuggest'],
  },
  capabilities: {
    workspace: {
      configuration: true,
      workspaceEdit: { documentChanges: true },
      codeLens: { refreshSupport: true },
      inlayHint: { refreshSupport: true },
    },
    textDocument: {
      hover: { contentFormat: ['markdown', 'plaintext'] },
      completion: { completionItem: { snippetSupport: true, documentationFormat: ['markdown'] } },
      signatureHelp: {
        signatureInformation: { parameterInformation: { labelOffsetSupport: true } },
      },
      documentSymbol: { hierarchicalDocumentSymbolSupport: true },
      rename: { prepareSupport: true },
      semanticTokens: { requests: { range: true, full: true } },
      codeAction: {
        codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix'] } },
        resolveSupport: { properties: ['edit'] },
      },
    },
  },
};
