import {
  choiceInAddress,
  openGraphics,
  putChoiceInAddress,
  type RendererChoice,
} from '../src/viewer/renderer-choice.js';
import { BOUNCE_CHECK } from './bounce-check.js';
import { DRIVER_CHECKS } from './driver-checks.js';
import { FLIGHT_PIXELS, Flight } from './flight.js';
import { FOG_CHECKS } from './fog-checks.js';
import { LIGHT_CHECKS } from './light-checks.js';
import { Machine } from './machine.js';
import { type Check, type Outcome, Studio } from './studio.js';
import { cardOf, timesRow, timesTable } from './views.js';

const CHECKS = [...LIGHT_CHECKS, ...FOG_CHECKS, BOUNCE_CHECK, ...DRIVER_CHECKS];

const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const [run, copy] = ['run', 'copy'].map((id) => byId<HTMLButtonElement>(id));
const report = byId<HTMLTextAreaElement>('report');
const choice = byId<HTMLSelectElement>('renderer');
const status = byId('status');

function record(...lines: string[]): void {
  report.value += lines.map((line) => `${line}\n`).join('');
}

/** Gives the page a moment to show it. */
function announce(text: string): Promise<void> {
  status.textContent = text;
  return new Promise((resume) => setTimeout(resume, 20));
}

async function outcomeOf(check: Check, studio: Studio, machine: Machine): Promise<Outcome> {
  try {
    const outcome = await check.run(studio);
    machine.requireNoRefusal();
    return outcome;
  } catch (error) {
    return { passed: false, finding: (error as Error).message };
  }
}

/** Returns how many failed. */
async function runChecks(machine: Machine): Promise<number> {
  const studio = new Studio(machine);
  let failures = 0;
  for (const [i, check] of CHECKS.entries()) {
    await announce(`Checking ${i + 1} of ${CHECKS.length}: ${check.name}`);
    const outcome = await outcomeOf(check, studio, machine);
    machine.requireNoLoss();
    byId('checks').append(cardOf(check.name, outcome));
    record(`${outcome.passed ? 'ok    ' : 'FAILED'} ${check.name}. ${outcome.finding}`);
    failures += Number(!outcome.passed);
  }
  studio.dispose();
  return failures;
}

async function runFlights(machine: Machine): Promise<void> {
  await announce('Loading the sample level');
  const flight = await Flight.load(machine);
  const table = timesTable();
  byId('flight').append(machine.graphics.renderer.domElement, table);
  record('', `A frame of ${FLIGHT_PIXELS.width} x ${FLIGHT_PIXELS.height}:`);
  for (const quality of ['low', 'medium', 'high'] as const) {
    await announce(`Flying at ${quality} quality. Keep this tab in view.`);
    const times = await flight.time(quality);
    machine.requireNoLoss();
    machine.requireNoRefusal();
    table.append(timesRow(quality, times));
    record(
      `${quality}: mean ${times.meanMilliseconds.toFixed(1)} ms, slowest ${times.slowestMilliseconds.toFixed(1)} ms, of ${times.frames} frames`,
    );
  }
  flight.dispose();
}

let machine: Machine | undefined;

run.addEventListener('click', async () => {
  run.disabled = choice.disabled = copy.disabled = true;
  (document.querySelector('main') as HTMLElement).hidden = false;
  for (const id of ['checks', 'flight', 'copied']) byId(id).replaceChildren();
  report.value = '';
  let verdict: string;
  try {
    machine?.dispose();
    machine = undefined;
    machine = new Machine(await openGraphics(choice.value as RendererChoice));
    record(...machine.describe(), '');
    const failures = await runChecks(machine);
    await runFlights(machine);
    const count = failures > 0 ? `${failures} of ${CHECKS.length} checks failed` : `All ${CHECKS.length} checks passed`;
    verdict = `${count}, with ${machine.graphics.backendName}.`;
  } catch (error) {
    verdict = `The check stopped. ${(error as Error).message}`;
  }
  record('', verdict);
  status.textContent = verdict;
  run.textContent = 'Run it again';
  run.disabled = choice.disabled = copy.disabled = false;
});

choice.value = choiceInAddress();
choice.addEventListener('change', () => putChoiceInAddress(choice.value as RendererChoice));
run.disabled = choice.disabled = false;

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
