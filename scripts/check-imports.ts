// Cycles between single files of src/ are the linter's to find.
import { importBreaches } from './import-rules.js';

const breaches = importBreaches(process.cwd());
console.log(breaches.join('\n') || 'Imports run one way.');
process.exitCode = breaches.length > 0 ? 1 : 0;
