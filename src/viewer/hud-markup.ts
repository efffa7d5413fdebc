export const HUD_HTML = /* html */ `
<div id="hurt"></div>
<p id="death">The dark took you</p>
<p id="prompt"></p>
<p id="legend"></p>

<section id="meter" class="panel" aria-label="Light meter">
  <p class="reading"><span id="lux">0.0</span><span class="unit">lx</span><span id="state"></span></p>
  <div class="gauge"></div>
  <p id="safe-lux" class="faint"></p>
  <ol id="lights"></ol>
  <p id="more-lights" class="faint"></p>
</section>

<section id="vitals" class="panel" aria-label="Health">
  <span>Health</span>
  <div class="bar"></div>
  <span id="health">100</span>
</section>

<p id="whereabouts"><b id="level-name"></b> <span id="place"></span> <span id="quality"></span> <span>H for help</span></p>

<section id="help" class="panel" aria-label="Help">
  <h1>Gloam</h1>
  <p>What looks lit is safe. Click to look around.</p>
  <dl>
    <dt>W A S D</dt><dd>walk; Shift runs, Space jumps</dd>
    <dt>E</dt><dd>pick up, set down</dd>
    <dt>L</dt><dd>the lights' reach and rays</dd>
    <dt>M</dt><dd>maps: field, floor, mask, footprints</dd>
    <dt>T</dt><dd>show or hide the toxin</dd>
    <dt>Q</dt><dd>quality</dd>
    <dt>F</dt><dd>fly unharmed; Space up, C down</dd>
    <dt>[ ]</dt><dd>darker, brighter</dd>
    <dt>R</dt><dd>back to the start</dd>
  </dl>
  <p id="help-end"></p>
</section>
`;

export const HUD_CSS = /* css */ `
.gloam-walk {
  --safe: #ffd28a;
  --dark: #ff7a6b;
  --tone: var(--safe);
  --gauge: 0;
  --health: 1;
  position: absolute;
  inset: 0;
  color: #e9ece8;
  font: 14px / 1.4 system-ui, sans-serif;
  font-variant-numeric: tabular-nums;
  pointer-events: none;

  &[data-state="dark"], &[data-state="dead"] { --tone: var(--dark); }
  p, h1, ol, dl { margin: 0; padding: 0; list-style: none; }
  #hurt {
    position: absolute;
    inset: 0;
    background: radial-gradient(ellipse at center, transparent calc(12% + 48% * var(--health)), #2b0303 105%);
    opacity: min(1, calc((1 - var(--health)) * 1.8));
  }
  #death {
    position: absolute;
    inset: 42% 0 auto;
    display: none;
    font-size: 28px;
    font-weight: 300;
    letter-spacing: 0.08em;
    text-align: center;
    text-shadow: 0 0 18px #000;
  }
  &[data-state="dead"] #death { display: block; }

  #prompt, #legend {
    position: absolute;
    left: 50%;
    padding: 5px 12px;
    border-radius: 5px;
    background: #0b0e0dcc;
    translate: -50%;
  }
  #prompt { bottom: 72px; }
  #legend { top: 16px; }
  #prompt:empty, #legend:empty { display: none; }

  .panel {
    position: absolute;
    padding: 12px 16px;
    border: 1px solid #ffffff1c;
    border-radius: 8px;
    background: #0b0e0dcc;
  }
  .faint { color: #a2aba4; font-size: 12px; }

  #meter { top: 16px; left: 16px; width: 220px; }
  .reading {
    display: flex;
    align-items: baseline;
    gap: 5px;
    color: var(--tone);
  }
  #lux { font-size: 34px; font-weight: 300; line-height: 1.1; }
  #state {
    margin-left: auto;
    font-size: 11px;
    font-weight: 700;
    letter-spacing: 0.1em;
    text-transform: uppercase;
    white-space: nowrap;
  }
  .gauge, .bar { position: relative; height: 6px; border-radius: 3px; }
  .gauge { margin: 8px 0 5px; background: linear-gradient(90deg, var(--tone) calc(var(--gauge) * 100%), #ffffff22 0); }
  .gauge::after {
    content: "";
    position: absolute;
    top: -4px;
    left: calc(50% - 1px);
    width: 2px;
    height: 14px;
    background: #fff;
  }
  #safe-lux { margin-bottom: 4px; text-align: center; }
  #lights li {
    display: flex;
    justify-content: space-between;
    gap: 10px;
    padding: 3px 0;
    background: linear-gradient(90deg, var(--tint) calc(var(--share) * 100%), #ffffff14 0) bottom / 100% 2px no-repeat;
    font-size: 13px;
  }
  #lights span:first-child { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }

  #vitals {
    bottom: 16px;
    left: 16px;
    display: flex;
    align-items: center;
    gap: 10px;
    width: 220px;
  }
  .bar { flex: 1; background: linear-gradient(90deg, var(--tone) calc(var(--health) * 100%), #ffffff22 0); }
  #health { width: 3ch; text-align: right; }

  #whereabouts {
    position: absolute;
    right: 16px;
    bottom: 16px;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 14px;
    max-width: calc(100% - 322px);
    color: #c3cac4;
    font-size: 12px;
    padding: 4px 10px;
    border-radius: 5px;
    background: #0b0e0dcc;
  }

  #help {
    top: 16px;
    right: 16px;
    width: 300px;
    font-size: 13px;
  }
  #help h1 {
    color: var(--safe);
    font-size: 20px;
    font-weight: 300;
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  #help dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 3px 12px;
    margin: 10px 0 12px;
  }
  #help dt { color: var(--safe); font-weight: 600; white-space: nowrap; }
  #help dd { margin: 0; }
  button {
    padding: 4px 10px;
    border: 0;
    border-radius: 5px;
    background: var(--safe);
    color: #14110a;
    font: inherit;
    font-weight: 600;
    cursor: pointer;
    pointer-events: auto;
  }

  @media (width < 900px), (height < 520px) {
    > :not(#hurt) { zoom: 0.62; }
  }
}
`;
