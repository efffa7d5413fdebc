import { mkdir, readFile, stat } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { Box3, Vector3 } from 'three';
import { messageOf } from '../level/level-error.js';
import type { Budgets } from '../review/budgets.js';
import { readEarlierReview } from '../review/comparison.js';
import { PAGE_MARK, pageOf } from '../review/page/page.js';
import { jsonOfReport, reportOf, summaryOf } from '../review/report.js';
import { MAX_POINTS, REVIEW_FORMAT, reviewSteps } from '../review/review.js';
import { readText } from './files.js';
import { InputError } from './input-error.js';
import { loadAsSaved } from './load-as-saved.js';
import { openPointsFile, type UpAxis } from './points-file.js';
import type { Triple } from './points-table.js';
import { Progress } from './progress.js';
import { replaceFiles } from './safe-writes.js';
import { solveBounce } from './solve-bounce.js';
import { printable, warn } from './terminal.js';

export interface ReviewCommandOptions extends Budgets {
  readonly safeLux?: number;
  readonly bounce?: boolean;
  readonly out?: string;
  readonly against?: string;
  readonly cell?: number;
  readonly within?: [Triple, Triple];
  readonly points?: string;
  readonly up?: UpAxis;
}

export async function review(path: string, options: ReviewCommandOptions): Promise<void> {
  const {
    safeLux,
    out = `${basename(path, extname(path))}-review`,
    against,
    bounce,
    cell,
    within,
    points: table,
    up,
    ...budgets
  } = options;
  const [pagePath, jsonPath] = [join(out, 'index.html'), join(out, 'review.json')];
  const earlier = against ? await readEarlier(against) : undefined;
  const points = table ? await readPointsOfInterest(table, up) : [];
  await requireOwn(pagePath, PAGE_MARK);
  await requireOwn(jsonPath, REVIEW_FORMAT.name);
  const level = await loadAsSaved(path);
  await solveBounce(level, bounce);

  const box = within && new Box3().setFromPoints(within.map((corner) => new Vector3(...corner)));
  const steps = reviewSteps(level, {
    safeLux,
    cellMetres: cell,
    within: box,
    points,
    onWarning: (message) => warn(`${level.name}: ${message}`),
  });
  const progress = new Progress('Reviewing');
  let step = steps.next();
  for (; !step.done; step = steps.next()) progress.show(step.value, 1);
  const report = reportOf(step.value, budgets, earlier);
  const files = new Map([
    [pagePath, pageOf(report)],
    [jsonPath, jsonOfReport(report)],
  ]);
  progress.clear();

  await mkdir(out, { recursive: true }).catch((error) => {
    throw new InputError(`the folder ${out} cannot be made (${messageOf(error)}). Give another after --out.`);
  });
  await replaceFiles(files);
  console.log([...summaryOf(report), `The report is ${pagePath}`].map(printable).join('\n'));
  if (report.budgets.some(({ isMet }) => !isMet)) process.exitCode = 2;
}

async function readPointsOfInterest(file: string, up?: UpAxis): Promise<{ name: string; position: Vector3 }[]> {
  const points = [];
  for (const { id, position } of await openPointsFile(file, up))
    if (points.push({ name: id, position: new Vector3(...position) }) > MAX_POINTS)
      throw new InputError(
        `--points has more than ${MAX_POINTS} points of interest, which is all that a review takes. Use "gloam measure" for more.`,
      );
  return points;
}

/** @param against A review.json, or its folder. */
async function readEarlier(against: string): Promise<ReturnType<typeof readEarlierReview>> {
  const path = extname(against) === '.json' || (await isFile(against)) ? against : join(against, 'review.json');
  return readEarlierReview(path, await readText(path));
}

async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() === true;
}

/** `--out .` must not cost a game its own index.html. */
async function requireOwn(path: string, mark: string): Promise<void> {
  if ((await isFile(path)) && !(await readFile(path)).includes(mark))
    throw new InputError(
      `${path} is not from an earlier review, and is left as it is. Give another folder after --out.`,
    );
}
