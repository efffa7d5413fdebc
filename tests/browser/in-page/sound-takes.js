export { hearApproach, hearDangers } from '../../../scripts/sound/directions.ts';
export { listen } from '../../../scripts/sound/page.ts';
