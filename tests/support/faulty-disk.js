// Preloaded into a command, it makes the renames that put files in place go wrong as GLOAM_TEST_FAULT says.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { promisify } from 'node:util';

const {
  killBefore,
  killAfter,
  busyTimes = 0,
  exportAfter,
  exportWhileBusy,
  copy,
} = JSON.parse(process.env.GLOAM_TEST_FAULT);
const { rename } = fs;
const die = () => process.kill(process.pid, 'SIGKILL');
let [count, refusals] = [0, 0];

fs.rename = (from, to, done) => {
  const isExporting = count + 1 === exportWhileBusy && refusals === 0;
  if (isExporting) fs.copyFileSync(...copy);
  // As on Windows, while a virus scanner or an exporter has the file open.
  if (refusals++ < busyTimes || isExporting)
    return done(Object.assign(new Error('operation not permitted'), { code: 'EPERM' }));
  refusals = 0;
  if (++count === killBefore) die();
  rename(from, to, (error) => {
    if (count === killAfter) die();
    if (count === exportAfter) fs.copyFileSync(...copy);
    done(error);
  });
};
fs.promises.rename = promisify(fs.rename);
syncBuiltinESMExports();
