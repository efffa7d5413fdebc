export { LightPanel, type LightPanelOptions } from './panel/light-panel.js';
