declare module '*.css';

/** The bundler gives an icon as its markup. */
declare module '*.svg' {
  const markup: string;
  export default markup;
}
