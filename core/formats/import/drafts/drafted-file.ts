// One pass of a reader over a file, with the neighbours that are at hand.
import type { Place } from '../../../diagnostics';
import { chooseFormat } from '../choose-format';
import { Draft } from './draft';
import type { FileRules } from '../file-rules';
import type { Format } from '../formats';
import { ImportError, ValueError } from '../import-error';
import { LayoutDraft } from './layout-draft';
import { MAX_IMPORT_BYTES, tooLarge } from '../limits';
import { Neighbours, readFrom, type ReadNeighbour } from '../neighbours';
import { Original } from '../original';
import type { InputFile, Reader } from '../reader';

export interface ReadRequest {
  /** Its extension helps to tell the format, and any folders before it to find its images. */
  readonly fileName: string;
  readonly text: string;
  readonly rules?: FileRules;
  readonly readNeighbour?: ReadNeighbour;
}

export interface Refused {
  readonly outcome: 'refused';
  readonly message: string;
  readonly place?: Place;
  /** The files that it asked for. A change to one of them may mend it. */
  readonly neighbourPaths?: readonly string[];
}

export interface DraftedFile {
  readonly outcome: 'drafted';
  readonly file: InputFile;
  readonly format: Format;
  readonly reader: Reader;
  readonly draft: LayoutDraft | Draft;
}

export async function draftFile(request: ReadRequest): Promise<DraftedFile | Refused> {
  const { fileName, text, rules = {}, readNeighbour = readFrom({}) } = request;
  const folders = fileName.split(/[/\\]/);
  const [name] = folders.splice(-1);
  const neighbours = new Neighbours();
  let file: InputFile | undefined;
  try {
    file = { name, folders, original: originalOf(text), options: rules, neighbours };
    const { format, reader } = await chooseFormat(file, rules).catch((error: unknown) => {
      throw emptinessOf(text) ?? error;
    });
    for (;;) {
      const draft = draftOf(file, reader);
      if (!neighbours.areWanted) return { outcome: 'drafted', file, format, reader, draft };
      await neighbours.fetchWanted(readNeighbour);
    }
  } catch (error) {
    return { ...refusalFor(error, file?.original), neighbourPaths: neighbours.paths };
  }
}

/** The same file with another text, and the neighbours that it has. A refusal is its one error. */
export function redraft(earlier: DraftedFile, text: string): DraftedFile {
  const file = {
    ...earlier.file,
    original: new Original(text),
    neighbours: earlier.file.neighbours.fixed(),
  };
  try {
    return { ...earlier, file, draft: draftOf(file, earlier.reader) };
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    const draft = new LayoutDraft();
    draft.addError(new ValueError(error.message, error.span ?? { start: 0, end: 0 }));
    return { ...earlier, file, draft };
  }
}

export function refusalFor(error: unknown, original: Original | undefined): Refused {
  if (!(error instanceof ImportError)) throw error;
  const place = error.span && original?.placeOf(error.span);
  return { outcome: 'refused', message: error.message, place };
}

function originalOf(text: string): Original {
  if (text.length > MAX_IMPORT_BYTES) throw new ImportError(tooLarge(MAX_IMPORT_BYTES));
  if (text.includes('\0'))
    throw new ImportError('The file is not UTF-8 text: it holds zero bytes.');
  return new Original(text);
}

function draftOf(file: InputFile, reader: Reader): LayoutDraft | Draft {
  try {
    if (reader.kind === 'puzzles') {
      const draft = new Draft();
      reader.read(file, draft);
      return draft;
    }
    const draft = new LayoutDraft();
    reader.read(file, draft);
    return draft;
  } catch (error) {
    throw emptinessOf(file.original.text) ?? error;
  }
}

/** The better reason for a refusal, where it holds. */
function emptinessOf(text: string): ImportError | undefined {
  return /\S/.test(text) ? undefined : new ImportError('The file is empty.');
}
