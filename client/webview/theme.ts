import './theme.css';

/** Each is the CSS variable `--rects-NAME` of theme.css. */
const COLORS = [
  'background',
  'foreground',
  'muted',
  'border',
  'panel',
  'accent',
  'warning',
  'error',
  'info',
  'success',
] as const;

/** The page's looks, for drawing on a canvas. A new object whenever they change. */
export interface Theme extends Readonly<Record<(typeof COLORS)[number], string>> {
  readonly fontFamily: string;
  readonly isDark: boolean;
  readonly isHighContrast: boolean;
}

export function readTheme(element: Element): Theme {
  const style = getComputedStyle(element);
  const variable = (name: string): string => style.getPropertyValue(`--rects-${name}`);
  const colors = Object.fromEntries(COLORS.map((name) => [name, variable(name)]));
  return {
    ...(colors as Record<(typeof COLORS)[number], string>),
    fontFamily: style.fontFamily,
    isDark: style.colorScheme === 'dark',
    isHighContrast: variable('contrast') === 'high',
  };
}

/** VS Code changes the root's variables and the body's class; a browser, its preferred scheme. */
export function watchTheme(signal: AbortSignal, onChange: () => void): void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['class'] });
  signal.addEventListener('abort', () => observer.disconnect());
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', onChange, { signal });
}

export function prefersReducedMotion(): boolean {
  return (
    document.body.classList.contains('vscode-reduce-motion') ||
    matchMedia('(prefers-reduced-motion: reduce)').matches
  );
}
