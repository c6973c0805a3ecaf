// A drafted field becomes a scene under its rules, with origins that lead back into the file.
import type { DocumentLayout } from '../../../document';
import type { Place } from '../../../diagnostics';
import { type Box, boxOf } from '../../../geometry';
import { Layout } from '../../../layout';
import { memoize } from '../../../memoize';
import {
  type MapArt,
  NO_RULES,
  Origins,
  type Refusal,
  type Replacement,
  resolveRules,
  type Rules,
  SceneBuilder,
} from '../../../scene';
import { contentsOf } from './field-contents';
import type { DraftRect, SpanEdit } from './layout-draft';
import { DraftObjects, type ObjectSource } from './objects';

/** What the fields of one file share. */
export interface SceneSource extends ObjectSource {
  readonly rules: Rules;
  /** Returns the edits that give a draft's rectangle another box, or the reason why there are none. */
  readonly rewrite: (rect: number, box: Box) => SpanEdit[] | string;
  /** The fields that have their scenes at the moment, oldest first. */
  readonly keeping: ImportedLayout[];
}

export const sceneRulesOf = memoize(resolveRules);

const NONE: readonly never[] = [];

/** A file of more fields than this keeps only a few scenes: a label set's would fill the heap. */
const MANY_FIELDS = 1000;
const FEW_SCENES = 16;

interface Built {
  readonly layout: Layout;
  readonly origins: DraftOrigins;
}

/** A layout whose scene is built on demand, and built again if it was dropped to save memory. */
export class ImportedLayout implements DocumentLayout {
  readonly kind = 'layout';
  readonly firstLine = 0;
  readonly diagnostics = NONE;
  readonly probes = NONE;
  private kept: Built | undefined;

  constructor(
    readonly number: number,
    readonly name: string | undefined,
    private readonly source: SceneSource,
  ) {}

  get layout(): Layout {
    return this.built.layout;
  }

  get hasRoutes(): boolean {
    return this.source.rules.routes.length > 0;
  }

  get origins(): DraftOrigins {
    return this.built.origins;
  }

  /** Only if the file was read `withArt`. */
  get art(): MapArt | undefined {
    return this.source.draft.fields[this.number].art;
  }

  private get built(): Built {
    if (this.kept) return this.kept;
    const { keeping, draft } = this.source;
    const isFull = draft.fields.length > MANY_FIELDS && keeping.push(this) > FEW_SCENES;
    const oldest = isFull ? keeping.shift() : undefined;
    if (oldest) oldest.kept = undefined;
    return (this.kept = this.build());
  }

  private build(): Built {
    const { source } = this;
    const { draft, selectors } = source;
    const field = draft.fields[this.number];
    const builder = new SceneBuilder();
    const places: number[] = [];
    for (const { layer, ownLayer, rects } of contentsOf(draft, field)) {
      if (layer) builder.openLayer(layer);
      for (const { at, rect, name } of rects) {
        const isRenamed = layer !== ownLayer && selectors.has(ownLayer);
        const tags = isRenamed ? withOwnLayer(rect, ownLayer) : rect.tags;
        const { box, shape, ignores } = rect;
        builder.add({
          box,
          shape,
          ignores,
          name: name || undefined,
          alias: draft.aliasOf(rect),
          tags,
        });
        places.push(at);
      }
    }
    const { size, allows, tiles, edge } = field;
    const given = field.checksOnlyOverlaps
      ? { ...NO_RULES, allows: source.rules.allows, skips: source.rules.skips }
      : source.rules;
    const rules = allows
      ? { ...given, allows: [...allows.map(([a, b]) => [a, b ?? null] as const), ...given.allows] }
      : given;
    const bounds = size && boxOf(0, 0, size.width, size.height);
    const objects = new DraftObjects(source, field.name, places);
    const scene = builder.build(bounds, rules, { tiles, edge, objects });
    return { layout: new Layout(scene), origins: new DraftOrigins(source, places) };
  }
}

/** A rule names a layer as the file does, before repeated names were made distinct. */
function withOwnLayer({ tags = [] }: DraftRect, ownLayer: string): readonly string[] {
  return tags.includes(ownLayer) ? tags : [...tags, ownLayer];
}

class DraftOrigins extends Origins {
  constructor(
    private readonly source: SceneSource,
    /** Where each rectangle is in the draft. */
    readonly inDraft: readonly number[],
  ) {
    super(inDraft.length);
  }

  place(n: number): Place {
    return this.source.content.placeOf(this.source.draft.spanOf(this.inDraft[n]));
  }

  rewrite(wanted: ReadonlyMap<number, Box>): Replacement[] | Refusal {
    const { content, rewrite } = this.source;
    const replacements: Replacement[] = [];
    for (const [n, box] of wanted) {
      const edits = rewrite(this.inDraft[n], box);
      if (typeof edits === 'string') return { refusal: edits };
      replacements.push(...edits.map((edit) => ({ ...content.placeOf(edit), text: edit.text })));
    }
    return replacements;
  }

  /** Numbers go layer by layer, which need not be the file's order. */
  override numberAt(line: number): number | undefined {
    const { content, draft } = this.source;
    if (line < 0 || line >= content.lineCount) return undefined;
    const { start, end } = content.spanOf(line);
    const n = this.inDraft.findIndex((at) => {
      const offset = draft.spanOf(at).start;
      return start <= offset && offset <= end;
    });
    return n < 0 ? undefined : n;
  }
}
