import type { RectsDocument } from '../../core/document/document';
import { verdictFindings } from '../../core/document/verdicts';
import type { Finding } from '../../core/findings/finding';
import { puzzleToSolve } from '../../core/puzzle/check';
import type { Puzzle } from '../../core/puzzle/puzzle';
import { Fingerprints } from './fingerprints';
import { Inquiry, type InquiryListener } from './inquiry';
import type { Solver } from './solver';

/** The verdicts of so many puzzles that were edited away are kept, for an undo. */
const MOST_REMEMBERED = 20;

/** Keeps the verdicts of one open document up with its edits, solving only what has changed. */
export class DocumentVerdicts {
  private readonly fingerprints = new Fingerprints();
  private inquiries = new Map<string, Inquiry>();
  /** Oldest first. */
  private readonly remembered = new Map<string, Inquiry>();
  /** The puzzles that get a verdict, with the most recently changed first. */
  private wanted = new Set<Inquiry>();
  private document: RectsDocument | undefined;
  private working: Promise<void> | undefined;

  constructor(
    private readonly solver: Solver,
    private readonly listener: InquiryListener,
  ) {}

  /** Cancels the searches for puzzles that are gone, and lines up the new ones. */
  follow(document: RectsDocument): this {
    if (document === this.document) return this;
    this.document = document;
    const earlier = this.inquiries;
    this.inquiries = new Map();
    const sound = new Set<Inquiry>();
    for (const placed of document.fields) {
      // One with a half-typed line counts as still here, so that typing `//` cancels nothing.
      if (placed.kind !== 'puzzle' || !placed.check.puzzle?.goals.length) continue;
      const inquiry = this.adopt(placed.check.puzzle, earlier);
      if (placed.check.isSound) sound.add(inquiry);
    }
    for (const [fingerprint, inquiry] of earlier) {
      if (!this.inquiries.has(fingerprint)) this.retire(fingerprint, inquiry);
    }
    const changed = [...sound].filter((inquiry) => !this.wanted.has(inquiry));
    this.wanted = new Set([...changed, ...[...this.wanted].filter((it) => sound.has(it))]);
    this.resume();
    return this;
  }

  /** For a puzzle of the document that was last followed. */
  inquiryOf(puzzle: Puzzle): Inquiry | undefined {
    return this.inquiries.get(this.fingerprints.of(puzzle));
  }

  findings(): Finding[] {
    return (this.document?.fields ?? []).flatMap((placed) => {
      const puzzle = placed.kind === 'puzzle' ? puzzleToSolve(placed.check) : undefined;
      const verdict = puzzle && this.inquiryOf(puzzle)?.verdict;
      return verdict && placed.kind === 'puzzle' ? verdictFindings(placed, verdict) : [];
    });
  }

  /** Resolves when no puzzle waits for its live verdict. */
  async settled(): Promise<void> {
    await this.working;
  }

  /** Starts on the puzzles that wait for a live verdict, if it is not at work already. */
  resume(): void {
    if (this.working) return;
    const next = this.nextInLine();
    if (next) this.working = this.work(next);
  }

  liveLimitChanged(): void {
    for (const it of [...this.inquiries.values(), ...this.remembered.values()]) {
      it.forgetLiveLimit();
    }
    this.resume();
    this.listener.changed();
  }

  close(): void {
    this.wanted.clear();
    for (const inquiry of this.inquiries.values()) inquiry.cancel();
  }

  private adopt(puzzle: Puzzle, earlier: ReadonlyMap<string, Inquiry>): Inquiry {
    const fingerprint = this.fingerprints.of(puzzle);
    const inquiry =
      this.inquiries.get(fingerprint) ??
      earlier.get(fingerprint) ??
      this.remembered.get(fingerprint) ??
      new Inquiry(puzzle, this.solver, this.listener);
    this.remembered.delete(fingerprint);
    this.inquiries.set(fingerprint, inquiry);
    return inquiry;
  }

  private retire(fingerprint: string, inquiry: Inquiry): void {
    inquiry.cancel();
    if (inquiry.verdict) this.remembered.set(fingerprint, inquiry);
    const [oldest] = this.remembered.keys();
    if (this.remembered.size > MOST_REMEMBERED) this.remembered.delete(oldest);
  }

  private async work(first: Inquiry): Promise<void> {
    for (let next: Inquiry | undefined = first; next; next = this.nextInLine()) {
      await next.searchLive();
    }
    this.working = undefined;
  }

  private nextInLine(): Inquiry | undefined {
    for (const inquiry of this.wanted) if (inquiry.state.stage === 'searching') return inquiry;
    return undefined;
  }
}
