export { Editor, type EditorOptions } from './editor.js';
export { LightPanel, type LightPanelOptions } from './panel/light-panel.js';
