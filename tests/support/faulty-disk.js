// Preloaded into a command, it makes the renames that put files in place go wrong as GLOAM_TEST_FAULT says.
import fs from 'node:fs';

const { killBefore, killAfter, busyTimes = 0 } = JSON.parse(process.env.GLOAM_TEST_FAULT);
const { rename } = fs;
const die = () => process.kill(process.pid, 'SIGKILL');
let [count, refusals] = [0, 0];

fs.rename = (from, to, done) => {
  // As on Windows, while a virus scanner has the file open.
  if (refusals++ < busyTimes) return done(Object.assign(new Error('operation not permitted'), { code: 'EPERM' }));
  refusals = 0;
  if (++count === killBefore) die();
  rename(from, to, (error) => (count === killAfter ? die() : done(error)));
};
