import { WebGLRenderer } from 'three';
import { hasWebGl2, NO_WEBGL2 } from '../src/page/dom.js';
import { BOUNCE_CHECK } from './bounce-check.js';
import { DRIVER_CHECKS } from './driver-checks.js';
import { FLIGHT_PIXELS, Flight } from './flight.js';
import { FOG_CHECKS } from './fog-checks.js';
import { LIGHT_CHECKS } from './light-checks.js';
import { describeMachine } from './machine.js';
import { type Check, type Outcome, Studio } from './studio.js';
import { cardOf, timesRow, timesTable } from './views.js';

const CHECKS = [...LIGHT_CHECKS, ...FOG_CHECKS, BOUNCE_CHECK, ...DRIVER_CHECKS];

const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const [run, copy] = ['run', 'copy'].map((id) => byId<HTMLButtonElement>(id));
const report = byId<HTMLTextAreaElement>('report');
const status = byId('status');

function record(...lines: string[]): void {
  report.value += lines.map((line) => `${line}\n`).join('');
}

/** Gives the page a moment to show it. */
function announce(text: string): Promise<void> {
  status.textContent = text;
  return new Promise((resume) => setTimeout(resume, 20));
}

function createRenderer(): WebGLRenderer {
  if (!hasWebGl2()) throw new Error(NO_WEBGL2);
  const renderer = new WebGLRenderer({ powerPreference: 'high-performance' });
  renderer.debug.onShaderError = (gl, program, ...shaders) => {
    const logs = [
      gl.getProgramInfoLog(program as WebGLProgram),
      ...shaders.map((shader) => gl.getShaderInfoLog(shader)),
    ];
    throw new Error(`A shader was refused: ${logs.join(' ').trim()}`);
  };
  return renderer;
}

function requireContext(renderer: WebGLRenderer): void {
  if (renderer.getContext().isContextLost()) throw new Error('The browser took the GPU away (a lost context).');
}

function outcomeOf(check: Check, studio: Studio): Outcome {
  try {
    return check.run(studio);
  } catch (error) {
    return { passed: false, finding: (error as Error).message };
  }
}

/** Returns how many failed. */
async function runChecks(renderer: WebGLRenderer): Promise<number> {
  const studio = new Studio(renderer);
  let failures = 0;
  for (const [i, check] of CHECKS.entries()) {
    await announce(`Checking ${i + 1} of ${CHECKS.length}: ${check.name}`);
    const outcome = outcomeOf(check, studio);
    requireContext(renderer);
    byId('checks').append(cardOf(check.name, outcome));
    record(`${outcome.passed ? 'ok    ' : 'FAILED'} ${check.name}. ${outcome.finding}`);
    failures += Number(!outcome.passed);
  }
  studio.dispose();
  return failures;
}

async function runFlights(renderer: WebGLRenderer): Promise<void> {
  await announce('Loading the sample level');
  const flight = await Flight.load(renderer);
  const table = timesTable();
  byId('flight').append(renderer.domElement, table);
  record('', `A frame of ${FLIGHT_PIXELS.width} x ${FLIGHT_PIXELS.height}:`);
  for (const quality of ['low', 'medium', 'high'] as const) {
    await announce(`Flying at ${quality} quality. Keep this tab in view.`);
    const times = await flight.time(quality);
    requireContext(renderer);
    table.append(timesRow(quality, times));
    record(
      `${quality}: mean ${times.meanMilliseconds.toFixed(1)} ms, slowest ${times.slowestMilliseconds.toFixed(1)} ms, of ${times.frames} frames`,
    );
  }
  flight.dispose();
}

let renderer: WebGLRenderer | undefined;

run.addEventListener('click', async () => {
  run.disabled = copy.disabled = true;
  (document.querySelector('main') as HTMLElement).hidden = false;
  for (const id of ['checks', 'flight', 'copied']) byId(id).replaceChildren();
  report.value = '';
  let verdict: string;
  try {
    // Browsers allow a page only a few contexts.
    renderer?.forceContextLoss();
    renderer = createRenderer();
    record(...describeMachine(renderer), '');
    const failures = await runChecks(renderer);
    await runFlights(renderer);
    verdict = failures > 0 ? `${failures} of ${CHECKS.length} checks failed.` : `All ${CHECKS.length} checks passed.`;
  } catch (error) {
    verdict = `The check stopped. ${(error as Error).message}`;
  }
  record('', verdict);
  status.textContent = verdict;
  run.textContent = 'Run it again';
  run.disabled = copy.disabled = false;
});

run.disabled = false;

copy.addEventListener('click', async () => {
  report.select();
  try {
    await navigator.clipboard.writeText(report.value);
    byId('copied').textContent = 'Copied.';
  } catch {
    // A phone that opens a development server over plain HTTP has no clipboard.
    byId('copied').textContent = 'The browser would not copy it. It is selected, for you to copy.';
  }
});
