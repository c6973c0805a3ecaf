/** The variables that the preview reads, as VS Code's four default themes set them. */
export const THEMES = {
  'vscode-light': {
    'editor-background': '#ffffff',
    'editor-foreground': '#3b3b3b',
    focusBorder: '#005fb8',
    'editorWarning-foreground': '#bf8803',
    'editorError-foreground': '#e51400',
    'editorInfo-foreground': '#1a85ff',
    'font-size': '13px',
  },
  'vscode-dark': {
    'editor-background': '#1f1f1f',
    'editor-foreground': '#cccccc',
    focusBorder: '#0078d4',
    'editorWarning-foreground': '#cca700',
    'editorError-foreground': '#f14c4c',
    'editorInfo-foreground': '#3794ff',
    'font-size': '13px',
  },
  'vscode-high-contrast': {
    'editor-background': '#000000',
    'editor-foreground': '#ffffff',
    focusBorder: '#f38518',
    contrastBorder: '#6fc3df',
    contrastActiveBorder: '#f38518',
    'editorWarning-foreground': '#ffd370',
    'editorError-foreground': '#f48771',
    'editorInfo-foreground': '#3794ff',
    'font-size': '13px',
  },
  'vscode-high-contrast-light': {
    'editor-background': '#ffffff',
    'editor-foreground': '#292929',
    focusBorder: '#006bbd',
    contrastBorder: '#0f4a85',
    contrastActiveBorder: '#006bbd',
    'editorWarning-foreground': '#895503',
    'editorError-foreground': '#b5200d',
    'editorInfo-foreground': '#1a85ff',
    'font-size': '13px',
  },
};

export type ThemeKind = keyof typeof THEMES;
