import { RectsDocument, routeReports, type Document, type RouteReport } from '../document';
import { readDocument, readFrom, type FileRules } from '../formats';

/** All that a thread needs to read a document again. */
export interface RoutesRequest {
  readonly text: string;
  /** Set for another tool's file. */
  readonly imported?: {
    readonly fileName: string;
    readonly rules: FileRules;
    readonly dependencies: Readonly<Record<string, string>>;
  };
  /** The numbers of the fields whose routes are wanted. The default is all. */
  readonly fields?: readonly number[];
}

/** The search does not pause, so only stopping its pool cancels it. */
export async function checkRoutesOf(request: RoutesRequest): Promise<RouteReport[]> {
  const fields = (await documentOf(request))?.fields ?? [];
  return routeReports({ fields: request.fields?.flatMap((it) => fields.at(it) ?? []) ?? fields });
}

async function documentOf({ text, imported }: RoutesRequest): Promise<Document | undefined> {
  if (!imported) return RectsDocument.parse(text);
  const { fileName, rules, dependencies } = imported;
  const result = await readDocument({
    fileName,
    text,
    rules,
    readDependency: readFrom(dependencies),
  });
  return result.outcome === 'read' ? result.document : undefined;
}
