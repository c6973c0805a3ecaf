// A form is one way to write a statement. Parsing and the editor match words to it alike.
import type { WordReader } from '../word-reader';
import type { Word } from '../words';
import type { Parameter } from './parameters';

export interface Form<Parts = unknown> {
  /** Between the keyword and the options. */
  readonly parameters: readonly Parameter[];
  /** Builds the statement's parts from the values of its parameters. */
  readonly build: (values: never) => Parts;
  /** In a form with a slide: whether it names the piece that slides. */
  readonly hasWho?: boolean;
}

type ValuesOf<All> = { [At in keyof All]: All[At] extends Parameter<infer Value> ? Value : never };

export function form<const All extends readonly Parameter[], const Parts>(
  parameters: All,
  build: (values: ValuesOf<All>) => Parts,
): Form<Parts> {
  return { parameters, build };
}

/** Reads straight through: the reader keeps the first error. */
export function readForm<Parts>({ parameters, build }: Form<Parts>, reader: WordReader): Parts {
  const values: unknown[] = [];
  let isMissing = false;
  for (const parameter of parameters) {
    isMissing = isLeftOut(parameter, isMissing, reader.words, reader.next);
    values.push(isMissing ? undefined : parameter.read(reader));
  }
  return build(values as never);
}

/** How the words typed so far match a form. */
export interface Match<Parts = unknown> {
  readonly form: Form<Parts>;
  /** The parameter for each word, whether or not the word fits it. Words past the form's end have none. */
  readonly parameters: readonly Parameter[];
  /** How many words fit before the first that does not. */
  readonly fitting: number;
  /** The parameters after the last word. */
  readonly rest: readonly Parameter[];
  /** Every word fits, and no more are needed. */
  readonly isWhole: boolean;
}

export function matchForm<Parts>(
  form: Form<Parts>,
  words: readonly Word[],
  allowsTypos = false,
): Match<Parts> {
  const parameters: Parameter[] = [];
  const rest: Parameter[] = [];
  let [isMissing, needsMore] = [false, false];
  for (const parameter of form.parameters) {
    const at = parameters.length;
    isMissing = isLeftOut(parameter, isMissing, words, at);
    if (at < words.length) {
      if (!isMissing) parameters.push(parameter);
    } else {
      rest.push(parameter);
      needsMore ||= !isMissing;
    }
  }
  const misfit = parameters.findIndex(({ fits }, at) => !fits(words[at].text, allowsTypos));
  const fitting = misfit < 0 ? parameters.length : misfit;
  return { form, parameters, fitting, rest, isWhole: fitting === words.length && !needsMore };
}

/**
 * Returns the form that the words match, allowing for a typo, or else the forms that they match
 * furthest. No word is reserved, so it takes the whole line to tell `goal match 3` from a piece.
 */
export function likeliestForms<Parts>(
  forms: readonly Form<Parts>[],
  words: readonly Word[],
): readonly Form<Parts>[] {
  if (forms.length === 1) return forms;
  for (const allowsTypos of [false, true]) {
    const whole = forms.find((it) => matchForm(it, words, allowsTypos).isWhole);
    if (whole) return [whole];
  }
  const scores = forms.map((it) => scoreOf(matchForm(it, words)));
  const best = Math.max(...scores);
  return forms.filter((_, at) => scores[at] === best);
}

/** A fixed word that fits is stronger evidence than a name. */
function scoreOf({ parameters, fitting }: Match): number {
  return fitting + parameters.slice(0, fitting).filter(isFixedWord).length / 2;
}

export function isFixedWord({ label, words }: Parameter): boolean {
  return words !== undefined && Object.hasOwn(words, label);
}

/** `wall X Y [WIDTH HEIGHT]`, and where in that text each parameter's label starts. */
export function usageOf(keyword: string, { parameters }: Form): { text: string; starts: number[] } {
  let text = keyword;
  const starts = parameters.map((parameter, at) => {
    text += parameter.isLeftOut ? ' [' : ' ';
    const start = text.length;
    const closes = (parameter.isLeftOut ?? parameter.isTied) && !parameters.at(at + 1)?.isTied;
    text += parameter.label + (closes ? ']' : '');
    return start;
  });
  return { text, starts };
}

function isLeftOut(
  parameter: Parameter,
  isPreviousLeftOut: boolean,
  words: readonly Word[],
  at: number,
): boolean {
  return parameter.isTied ? isPreviousLeftOut : (parameter.isLeftOut?.(words, at) ?? false);
}
