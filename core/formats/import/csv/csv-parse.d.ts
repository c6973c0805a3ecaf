// The part of csv-parse that we use. Its own declarations would bring Node's types into the core;
// core/tsconfig.json points here instead.
export function parse(
  text: string,
  options: {
    delimiter: string;
    record_delimiter: string[];
    relax_column_count: boolean;
    trim: boolean;
    to: number;
    on_record: (cells: string[]) => string[];
  },
): unknown;

export class CsvError extends Error {
  readonly code: string;
}
