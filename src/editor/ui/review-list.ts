import { type Object3D, Vector3 } from 'three';
import { messageOf } from '../../level/level-error.js';
import { thingsIn } from '../../level/things.js';
import { make } from '../../page/dom.js';
import { FINDING_KINDS, type Finding, type FindingKind, shareText } from '../../review/findings.js';
import { type Review, reviewSteps } from '../../review/review.js';
import type { Step } from '../history.js';
import type { Viewport } from '../view/viewport.js';
import type { Workspace } from '../workspace.js';

const SLICE_MILLISECONDS = 40;
/** Of each kind. */
const MOST_LISTED = 50;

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
    this.groups.classList.toggle('stale', this.isStale);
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
      const steps = reviewSteps(workspace.level, { onWarning: workspace.warn });
      let [last, sliceEnd] = [steps.next(), 0];
      for (; !last.done && !this.isDisposed; last = steps.next()) {
        if (performance.now() < sliceEnd) continue;
        progress.value = last.value;
        await new Promise((resume) => setTimeout(resume));
        sliceEnd = performance.now() + SLICE_MILLISECONDS;
      }
      if (last.done) this.show(last.value.review);
    } catch (error) {
      summary.textContent = messageOf(error);
    }
    this.reviewed = { step };
    progress.hidden = true;
    workspace.touch();
  }

  private show({ statement, safeShare, findings }: Review): void {
    this.summary.textContent =
      statement ?? `${shareText(safeShare)} of the floor is safe. ${findings.length === 0 ? 'No findings.' : ''}`;
    const groups = (Object.keys(FINDING_KINDS) as FindingKind[]).flatMap((kind) => {
      const all = findings.filter((finding) => finding.kind === kind);
      if (all.length === 0) return [];
      const rows = all.slice(0, MOST_LISTED).map((finding) => this.rowOf(finding));
      if (all.length > MOST_LISTED)
        rows.push(make('p', {}, `and ${all.length - MOST_LISTED} more, which gloam review lists`));
      const title = make('summary', {}, `${FINDING_KINDS[kind][1]} (${all.length})`);
      return make('details', { open: all.length <= 4 }, title, ...rows);
    });
    this.groups.replaceChildren(...groups);
  }

  private rowOf(finding: Finding): HTMLElement {
    const row = make('button', { className: 'finding' }, finding.text, make('small', {}, finding.suggestion));
    row.onclick = () => {
      const { workspace } = this;
      const place = new Vector3(...finding.place);
      for (const other of this.groups.querySelectorAll('.finding')) other.ariaCurrent = String(other === row);
      const gapOf = (thing: Object3D): number => thing.getWorldPosition(new Vector3()).distanceTo(place);
      const namesakes = [...thingsIn(workspace.level.scene).keys()].filter(({ name }) => name === finding.name);
      workspace.select(
        FINDING_KINDS[finding.kind][0] === 'efficiency' ? namesakes.sort((a, b) => gapOf(a) - gapOf(b))[0] : undefined,
      );
      this.viewport.flyTo(place);
    };
    return row;
  }
}
