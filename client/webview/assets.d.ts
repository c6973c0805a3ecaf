declare module '*.css';

/** The bundler imports an icon as its markup. */
declare module '*.svg' {
  const markup: string;
  export default markup;
}
