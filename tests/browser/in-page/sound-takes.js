export { hearApproach, hearDangers } from '../../../scripts/sound/last-shift-directions.ts';
export { listen } from '../../../scripts/sound/page.ts';
export { hearDangers as hearDemons } from '../../../scripts/sound/still-water-directions.ts';
