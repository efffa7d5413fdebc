import type { MeshStandardMaterial } from 'three';
import { messageOf } from '../../level/level-error.js';
import { EMPTY_LAYER } from '../../level/paint.js';
import { unusedName } from '../../options/names.js';
import { make, revertOnEscape } from '../../page/dom.js';
import { chooseFiles, takeDrops } from '../../page/files.js';
import { layerOfFiles } from '../layer-images.js';
import type { Painter } from '../painter.js';
import { LAYER_COLORS } from '../view/weights-view.js';
import type { Workspace } from '../workspace.js';

const SWATCH_PIXELS = 54;

/** The four materials of the ground that is being painted. */
export class LayerSlots {
  readonly element = make('div', { className: 'layers' });
  private shown = '';
  private failure: HTMLElement | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly painter: Painter,
  ) {
    revertOnEscape(this.element);
  }

  refresh(): void {
    const { painter, element } = this;
    const { layers, tiling } = painter.choice;
    const shown = JSON.stringify([painter.ground, layers, this.workspace.draft.palette.layerNames()]);
    if (shown !== this.shown) element.replaceChildren(...LAYER_COLORS.map((_, layer) => this.slotOf(layer)));
    this.shown = shown;
    for (const [layer, slot] of [...element.children].entries()) {
      slot.ariaCurrent = String(layer === painter.brush.layer);
      const input = slot.querySelector('input') as HTMLInputElement;
      if (input !== document.activeElement) input.value = String(tiling[layer] ?? 1);
    }
  }

  private slotOf(layer: number): HTMLElement {
    const { painter, workspace } = this;
    const { palette } = workspace.draft;
    const name = painter.choice.layers[layer] ?? EMPTY_LAYER;
    const isEmpty = name === EMPTY_LAYER;
    const title = layer === 0 ? 'Layer 1, the base' : `Layer ${layer + 1}`;
    const take = (): void => {
      painter.brush.layer = layer;
      workspace.touch();
    };
    const swatch = make(
      'button',
      { className: 'swatch', title: `Paint with ${title.toLowerCase()}`, onclick: take },
      swatchOf(palette.layerNamed(name)),
      make('b', {}, String(layer + 1)),
    );
    swatch.style.setProperty('--tint', LAYER_COLORS[layer]);
    const names = [...new Set([...palette.layerNames(), ...(isEmpty ? [] : [name])])];
    const select = make(
      'select',
      { ariaLabel: title },
      layer > 0 ? new Option(isEmpty ? 'Choose a material' : 'Empty this layer', EMPTY_LAYER, false, isEmpty) : '',
      ...names.map((each) => new Option(each, each, false, each === name)),
    );
    select.onchange = () =>
      select.value === EMPTY_LAYER ? painter.emptyLayer(layer) : painter.setLayer(layer, select.value);
    select.addEventListener('change', () => this.failure?.remove());
    const tiling = make('input', {
      type: 'number',
      min: '0',
      step: 'any',
      disabled: isEmpty,
      ariaLabel: `Tiling of layer ${layer + 1}`,
    });
    tiling.onchange = () => {
      if (tiling.valueAsNumber > 0) painter.choose({ tiling: painter.choice.tiling.with(layer, tiling.valueAsNumber) });
      tiling.blur();
      workspace.commit('Change tiling');
    };
    const images = make(
      'button',
      { title: 'A colour image, with any normal, roughness, metalness and height images. Or drop them here' },
      'Images…',
    );
    images.onclick = () => this.useImages(layer, chooseFiles('image/*', true));
    const label = make('label', { title: 'How many times it repeats' }, 'tiling', tiling);
    const slot = make('div', {}, swatch, select, label, images);
    takeDrops(slot, (files) => this.useImages(layer, files));
    return slot;
  }

  private async useImages(layer: number, chosen: Promise<Map<string, File>>): Promise<void> {
    const { palette } = this.workspace.draft;
    try {
      const files = [...(await chosen).values()];
      if (files.length === 0) return;
      this.failure?.remove();
      this.workspace.say('Reading the images…');
      const { name: wanted, images } = await layerOfFiles(files);
      const name = unusedName(wanted, [...palette.layerNames(), ...palette.allGrounds()]);
      await palette.addLayer(name, images);
      this.painter.setLayer(layer, name);
      this.workspace.say(`Layer ${layer + 1} is ${name}.`);
    } catch (error) {
      this.workspace.say('');
      this.failure = this.workspace.warn(messageOf(error));
    }
  }
}

function swatchOf(material: MeshStandardMaterial | undefined): HTMLCanvasElement {
  const canvas = make('canvas', { width: SWATCH_PIXELS, height: SWATCH_PIXELS });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = material?.color.getStyle() ?? '#0000';
  context.fillRect(0, 0, SWATCH_PIXELS, SWATCH_PIXELS);
  const image = material?.map?.image;
  context.globalCompositeOperation = 'multiply';
  if (image instanceof ImageBitmap || image instanceof HTMLImageElement)
    context.drawImage(image, 0, 0, SWATCH_PIXELS, SWATCH_PIXELS);
  return canvas;
}
