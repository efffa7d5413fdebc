import { FALSE_COLORS, FIRST_SAFE_BAND, labelOfBand } from '../../light/false-color.js';
import { SAFETY_HEIGHT_METRES } from '../../meter/light-meter.js';
import { make, setText } from '../../page/dom.js';
import { formatLux, formatPlace } from '../../page/format.js';
import type { PickHit } from '../../pick/picker.js';
import type { Painter } from '../painter.js';
import { isFloor } from '../view/lux-view.js';
import type { Viewport } from '../view/viewport.js';
import type { Workspace } from '../workspace.js';

const SAID_MILLISECONDS = 5000;
const HINTS = {
  lights: 'Click an icon to select · drag orbits, Shift+drag pans, the wheel zooms · right button and W A S D fly',
  paint: 'Drag paints, Ctrl+drag erases · 1 to 4 choose the layer · [ and ] size the brush · Alt+drag orbits',
};

/** The status line, the reading under the pointer, and the lux view's legend. */
export class Readouts {
  private readonly hint = make('span', { role: 'status' });
  private readonly reading = make('output', { ariaLive: 'off' });
  private readonly solving = make('progress', { hidden: true, ariaLabel: 'Bouncing light' });
  readonly status = make('footer', { className: 'status' }, this.hint, this.solving, this.reading);
  readonly legend = make('div', { className: 'legend', hidden: true });
  readonly cursor = make('div', { className: 'cursor', hidden: true });
  private said = { text: '', untilMilliseconds: 0 };
  private legendLux = 0;

  readonly say = (text: string): void => {
    this.said = { text, untilMilliseconds: text ? performance.now() + SAID_MILLISECONDS : 0 };
    this.showHint('');
  };

  /** @param hint Takes the place of the tool's own. */
  refresh(workspace: Workspace, painter: Painter, { hit, pointer, stage }: Viewport, hint: string | undefined): void {
    if (hint) this.said.untilMilliseconds = 0;
    const { progress = 1, grid } = workspace.bounce ?? {};
    const solving =
      progress < 1 ? `Bouncing light, in cells of ${grid?.cellMetres} m: ${Math.floor(100 * progress)}%` : undefined;
    Object.assign(this.solving, { hidden: !solving, value: progress });
    this.showHint(hint ?? solving ?? HINTS[workspace.tool]);
    const [brief, detail] = hit ? describeHit(hit, workspace, painter) : ['', ''];
    setText(this.reading, hit ? `${brief} · ${detail}` : '');
    setText(this.cursor, brief);
    this.legend.hidden = !workspace.shows.lux;
    this.cursor.hidden = !workspace.shows.lux || !hit;
    const { left, top } = stage.canvas.getBoundingClientRect();
    Object.assign(this.cursor.style, { left: `${pointer.x - left + 14}px`, top: `${pointer.y - top + 14}px` });
    if (workspace.level.safeLux !== this.legendLux) this.showLegend(workspace.level.safeLux);
  }

  private showHint(usual: string): void {
    const isSaying = performance.now() < this.said.untilMilliseconds;
    setText(this.hint, isSaying ? this.said.text : usual);
    this.hint.classList.toggle('said', isSaying);
  }

  private showLegend(safeLux: number): void {
    this.legendLux = safeLux;
    const bands = FALSE_COLORS.map((color, band) => {
      const span = make('span', { className: band === FIRST_SAFE_BAND ? 'safe' : '' }, labelOfBand(band, safeLux));
      span.style.setProperty('--band', color);
      return span;
    });
    this.legend.replaceChildren(
      `Lux ${SAFETY_HEIGHT_METRES} m above the floor. Safe from the green line up`,
      make('div', {}, ...bands),
    );
  }
}

function describeHit(
  hit: PickHit,
  { meter, level, solids, tool }: Workspace,
  painter: Painter,
): [brief: string, detail: string] {
  const point = hit.point.clone();
  const isOnFloor = isFloor(hit, solids);
  if (isOnFloor) point.y += SAFETY_HEIGHT_METRES;
  const { lux, sources } = meter.read(point, isOnFloor ? undefined : hit.normal);
  const brief = `${formatLux(lux)} lx${isOnFloor ? (lux >= level.safeLux ? ', safe' : ', deadly') : ' on this surface'}`;
  const { layers } = painter.choice;
  const shares =
    tool === 'paint' && painter.isOnGround(hit)
      ? layers.flatMap((name, i) => (name ? `${name} ${Math.round(100 * (hit.paint?.[i] ?? Number(i === 0)))}%` : []))
      : sources.slice(0, 2).map(({ name, lux: share }) => `${name} ${formatLux(share)}`);
  return [brief, [...shares, `at ${formatPlace(point)}`].join(' · ')];
}
