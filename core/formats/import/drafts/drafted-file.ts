// Runs a format's reader over a file, and fetches the other files that it asks for.
import type { ReadCounts } from '../../../document';
import type { Place } from '../../../diagnostics';
import { chooseFormat } from '../choose-format';
import { Dependencies, type DependencyHost, NotReadYet } from '../dependencies';
import type { FileRules } from '../file-rules';
import { FileText } from '../file-text';
import { type Format, withDefaults } from '../formats';
import { ImportError, ValueError } from '../import-error';
import { MAX_IMPORT_BYTES, tooLarge } from '../limits';
import type { InputFile, Reader } from '../reader';
import { reportIdleTileRules } from './idle-tile-rules';
import { LayoutDraft } from './layout-draft';
import { TextDraft } from './text-draft';

export interface ReadRequest extends DependencyHost {
  /** The extension selects the format. The folders help to find images and `data.yaml`. */
  readonly fileName: string;
  readonly text: string;
  readonly rules?: FileRules;
  /** Also reads what the preview needs to draw a map's tiles. */
  readonly withArt?: boolean;
}

export interface Refused {
  readonly outcome: 'refused';
  readonly message: string;
  readonly place?: Place;
  /** The files that the reader asked for. A change to one of them may fix the error. */
  readonly dependencyPaths?: readonly string[];
}

export interface DraftedFile {
  readonly outcome: 'drafted';
  readonly file: InputFile;
  readonly format: Format;
  readonly reader: Reader;
  /** The given rules, with the format's defaults. */
  readonly rules: FileRules;
  readonly draft: LayoutDraft | TextDraft;
}

export async function draftFile(request: ReadRequest): Promise<DraftedFile | Refused> {
  const { fileName, text, rules = {}, withArt } = request;
  const folders = fileName.split(/[/\\]/);
  const [name] = folders.splice(-1);
  const dependencies = new Dependencies();
  let file: InputFile | undefined;
  try {
    file = { name, folders, content: contentOf(text), options: rules, withArt, dependencies };
    const { format, reader } = await chooseFormat(file, rules).catch((error: unknown) => {
      throw errorIfEmpty(text) ?? error;
    });
    for (;;) {
      const draft = runReader(file, reader, rules);
      if (!dependencies.areWanted) {
        return {
          outcome: 'drafted',
          file,
          format,
          reader,
          rules: withDefaults(format, rules),
          draft,
        };
      }
      await dependencies.fetchWanted(request);
    }
  } catch (error) {
    return { ...refusalFor(error, file?.content), dependencyPaths: dependencies.paths };
  }
}

/** Reads an edited text with the dependencies already fetched. A refusal becomes its only error. */
export function redraft(earlier: DraftedFile, text: string): DraftedFile {
  const file = {
    ...earlier.file,
    content: new FileText(text),
    dependencies: earlier.file.dependencies.fixed(),
  };
  try {
    return { ...earlier, file, draft: runReader(file, earlier.reader, earlier.rules) };
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    return withOnlyError({ ...earlier, file }, error);
  }
}

export function withOnlyError(drafted: DraftedFile, { message, span }: ImportError): DraftedFile {
  const draft = new LayoutDraft();
  draft.addError(new ValueError(message, span ?? { start: 0, end: 0 }));
  return { ...drafted, draft };
}

export function countsOf({ draft, format }: DraftedFile): ReadCounts {
  if (draft instanceof TextDraft) return { images: 0, objects: 0, ...draft.leftOut };
  const { fields, leftOut } = draft;
  const hasImages = format.kind === 'labels' || draft.hasImages;
  const skipped = draft.countSkipped();
  return {
    images: hasImages ? fields.length : 0,
    objects: draft.count - skipped,
    skipped: leftOut.skipped + skipped,
    unchecked: leftOut.unchecked,
  };
}

export function refusalFor(error: unknown, content: FileText | undefined): Refused {
  if (!(error instanceof ImportError)) throw error;
  const place = error.span && content?.placeOf(error.span);
  return { outcome: 'refused', message: error.message, place };
}

function contentOf(text: string): FileText {
  if (text.length > MAX_IMPORT_BYTES) throw new ImportError(tooLarge(MAX_IMPORT_BYTES));
  if (text.includes('\0')) throw new ImportError('The file is not UTF-8 text: it has NUL bytes.');
  return new FileText(text);
}

function runReader(file: InputFile, reader: Reader, rules: FileRules): LayoutDraft | TextDraft {
  const skips = new Set(
    rules.statements?.flatMap((it) => (it.kind === 'skip' ? it.selectors : [])),
  );
  const draft = reader.kind === 'puzzles' ? new TextDraft(skips) : new LayoutDraft(skips);
  try {
    reader.read(file, draft as LayoutDraft & TextDraft);
  } catch (error) {
    if (error instanceof NotReadYet) return draft;
    const isInDependency = file.dependencies.paths.length > 0;
    throw isInDependency ? error : (errorIfEmpty(file.content.text) ?? error);
  }
  if (draft instanceof LayoutDraft) reportIdleTileRules(draft, rules.statements ?? []);
  return draft;
}

/** An empty file is a clearer reason for a refusal than whatever the reader missed in it. */
function errorIfEmpty(text: string): ImportError | undefined {
  return /\S/.test(text) ? undefined : new ImportError('The file is empty.');
}
