import { type Light, Vector3 } from 'three';
import { messageOf } from '../../level/level-error.js';
import { make } from '../../page/dom.js';
import { FINDING_KINDS, type Finding, type FindingKind, shareText } from '../../review/findings.js';
import { type Reviewed, reviewSteps } from '../../review/review.js';
import { isShown, isUnder } from '../../scene/walk.js';
import type { Step } from '../history.js';
import type { Viewport } from '../view/viewport.js';
import type { Workspace } from '../workspace.js';

const SLICE_MILLISECONDS = 40;
/** Of each kind. */
const MAX_LISTED = 50;

/** The findings of `gloam review`, for the level as it is being edited. A click flies to one. */
export class ReviewList {
  private readonly runButton = make('button', { className: 'urgent', onclick: () => this.run() }, 'Review again');
  private readonly progress = make('progress', { hidden: true });
  private readonly summary = make('p', { role: 'status' });
  private readonly groups = make('div');
  readonly element = make(
    'section',
    { className: 'review', hidden: true, ariaLabel: 'Review' },
    this.runButton,
    this.progress,
    this.summary,
    this.groups,
  );
  private reviewed: { step: Step | undefined } | undefined;
  /** Whether the summary says why there is no review, which a change may have mended. */
  private hasStatement = false;
  private isDisposed = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly viewport: Viewport,
  ) {}

  private get isStale(): boolean {
    return !this.reviewed || this.reviewed.step !== this.workspace.draft.history.nextUndo;
  }

  refresh(): void {
    const isOpening = this.element.hidden && this.workspace.showsReview;
    this.element.hidden = !this.workspace.showsReview;
    if (isOpening && this.isStale) this.run();
    this.runButton.hidden = !this.progress.hidden || !this.isStale;
    for (const part of [this.summary, this.groups]) part.classList.toggle('stale', this.isStale);
    this.summary.hidden = this.isStale && this.hasStatement;
  }

  dispose(): void {
    this.isDisposed = true;
    this.element.remove();
  }

  private async run(): Promise<void> {
    const { workspace, progress, summary } = this;
    if (!progress.hidden) return;
    [progress.hidden, this.runButton.hidden] = [false, true];
    const step = workspace.draft.history.nextUndo;
    try {
      const { bounce } = workspace.level;
      const shown = bounce && isShown(bounce) ? bounce : undefined;
      await shown?.prepare({ onProgress: (value) => Object.assign(progress, { value }) });
      if (this.isDisposed) return;
      const steps = reviewSteps(workspace.level, { onWarning: workspace.warn });
      let [last, sliceEnd] = [steps.next(), 0];
      for (; !last.done && !this.isDisposed; last = steps.next()) {
        if (performance.now() < sliceEnd) continue;
        progress.value = last.value;
        await new Promise((resume) => setTimeout(resume));
        // The view may have had lights muted meanwhile.
        if (shown?.parent && !this.isDisposed) shown.settle();
        sliceEnd = performance.now() + SLICE_MILLISECONDS;
      }
      if (last.done) this.show(last.value);
    } catch (error) {
      [summary.textContent, this.hasStatement] = [messageOf(error), true];
    }
    this.reviewed = { step };
    progress.hidden = true;
    workspace.touch();
  }

  private show({ review: { statement, safeShare, findings }, findingLights }: Reviewed): void {
    const lights = new Map(findings.map((finding, i) => [finding, findingLights[i]]));
    this.hasStatement = statement !== null;
    this.summary.textContent =
      statement ?? `${shareText(safeShare)} of the floor is safe. ${findings.length === 0 ? 'No findings.' : ''}`;
    const groups = (Object.keys(FINDING_KINDS) as FindingKind[]).flatMap((kind) => {
      const all = findings.filter((finding) => finding.kind === kind);
      if (all.length === 0) return [];
      const rows = all.slice(0, MAX_LISTED).map((finding) => this.rowOf(finding, lights.get(finding)));
      if (all.length > MAX_LISTED)
        rows.push(make('p', {}, `and ${all.length - MAX_LISTED} more, which gloam review lists`));
      const title = make('summary', {}, `${FINDING_KINDS[kind][1]} (${all.length})`);
      return make('details', { open: all.length <= 4 }, title, ...rows);
    });
    this.groups.replaceChildren(...groups);
  }

  private rowOf(finding: Finding, light: Light | undefined): HTMLElement {
    const row = make('button', { className: 'finding' }, finding.text, make('small', {}, finding.suggestion));
    row.onclick = () => {
      const { workspace } = this;
      const place = new Vector3(...finding.place);
      for (const other of this.groups.querySelectorAll('.finding')) other.ariaCurrent = String(other === row);
      workspace.select(light && isUnder(light, workspace.level.scene) ? light : undefined);
      this.viewport.flyTo(place);
    };
    return row;
  }
}
