import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { MAX_VOICES } from "../../apps/client/src/arena/sound/effects.ts";
import { SOUNDS } from "../../apps/client/src/arena/sound/sounds.ts";
import { button } from "./crew.ts";
import { browserSuite } from "./suite.ts";

const { arrive, newPage } = await browserSuite({}, { paints: false });
const LOUDEST = { effectsVolume: 1, engineVolume: 1, musicVolume: 1, music: true };
const AHEAD = { x: 0, y: 0, z: -20 };

const entry = join(import.meta.dirname, "../../apps/client/src/arena/sound/mixer.ts");
const [{ output }] = await build({
  configFile: false,
  logLevel: "warn",
  build: { write: false, lib: { entry, formats: ["iife"], name: "sound" } },
});

/**
 * Renders the mixer in Chromium. `cue` is called in the page every `everySeconds`, with the mixer, `given` and
 * how many times it has been called before.
 */
async function studio() {
  const page = await newPage();
  await page.addScriptTag({ content: output[0].code });
  return (cue, given, { seconds = 1, everySeconds = seconds, seed = 1, ...volumes } = {}) =>
    page.evaluate(
      async ({ cue, given, seconds, everySeconds, seed, volumes }) => {
        const context = new OfflineAudioContext(2, seconds * 44_100, 44_100);
        const mixer = new window.sound.Mixer(context, seed);
        mixer.setVolumes(volumes);
        for (let calls = 0; 0.25 + calls * everySeconds < seconds; calls++) {
          context.suspend(0.25 + calls * everySeconds).then(() => {
            (0, eval)(cue)(mixer, given, calls);
            return context.resume();
          });
        }
        const heard = await context.startRendering();
        const channels = [heard.getChannelData(0), heard.getChannelData(1)];
        const [left, right] = channels.map((samples) =>
          Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length),
        );
        const peaks = channels.map((samples) =>
          samples.reduce((most, at) => Math.max(most, Math.abs(at)), 0),
        );
        const crossings = channels[0].filter((sample, at, all) => sample * all[at - 1] < 0).length;
        return { left, right, level: (left + right) / 2, peak: Math.max(...peaks), crossings };
      },
      { cue: String(cue), given, seconds, everySeconds, seed, volumes: { ...LOUDEST, ...volumes } },
    );
}

const effect = ({ effects }, cue) => effects.play(...cue);
const engine = ({ engine }, thrust) => engine.follow(thrust, 1000);
const music = ({ music }, fighting) => music.keepUp(fighting);

test("every effect is heard, from its own side, and fainter from afar", async () => {
  const render = await studio();
  expect((await render(() => {})).peak).toBe(0);
  for (const name of Object.keys(SOUNDS)) {
    const { peak } = await render(effect, [name, AHEAD]);
    expect(peak, name).toBeGreaterThan(0.03);
    expect(peak, name).toBeLessThan(1);
  }
  const beamAt = (x, z) => render(effect, ["beam", { x, y: 0, z }]);
  const [port, starboard, far] = [await beamAt(-50, -20), await beamAt(50, -20), await beamAt(500, -200)];
  expect(port.left).toBeGreaterThan(3 * port.right);
  expect(starboard.right).toBeGreaterThan(3 * starboard.left);
  expect(far.level).toBeLessThan(starboard.level / 4);
});

test("the engine follows thrust, and each volume governs its own sound alone", async () => {
  const render = await studio();
  const [idle, half, full] = [await render(engine, 0), await render(engine, 0.5), await render(engine, 1)];
  expect(half.level).toBeGreaterThan(1.3 * idle.level);
  expect(full.level).toBeGreaterThan(1.3 * half.level);
  expect(full.crossings).toBeGreaterThan(1.5 * idle.crossings);
  expect((await render(engine, -1)).crossings).toBeGreaterThan(1.5 * idle.crossings);
  expect((await render(engine, undefined)).peak).toBe(0);

  const silence = { effectsVolume: 0, engineVolume: 0, musicVolume: 0 };
  for (const [volume, cue, given] of [
    ["effectsVolume", effect, ["beam"]],
    ["engineVolume", engine, 1],
    ["musicVolume", music, true],
  ]) {
    const alone = async (share) => (await render(cue, given, { ...silence, [volume]: share })).level;
    const loud = await alone(1);
    expect(loud, volume).toBeGreaterThan(0.01);
    expect(await alone(0.5), volume).toBeLessThan(loud / 2);
    expect((await render(cue, given, { [volume]: 0 })).peak, volume).toBe(0);
  }
  expect((await render(music, true, { music: false })).peak).toBe(0);
});

test("the loudest battle does not clip, and its voices are bounded", async () => {
  const render = await studio();
  const uproar = ({ effects, engine, music }, names) => {
    engine.follow(1, 1000);
    music.keepUp(true);
    for (const name of names) effects.play(name, { x: 10, y: 0, z: 0 });
  };
  const names = [...Object.keys(SOUNDS), "explosion", "explosion"];
  // Of the first hundred seeds, these make the noise with the highest peaks.
  for (const seed of [7, 30, 62]) {
    const { peak } = await render(uproar, names, { seconds: 3, everySeconds: 0.2, seed });
    expect(peak).toBeGreaterThan(0.4);
    expect(peak).toBeLessThan(1);
  }

  // Copies of one tone add up exactly, while they are too quiet for the limiter.
  const chorus = ({ effects }, copies) => Array.from({ length: copies }, () => effects.play("count"));
  const levelOf = async (copies) => (await render(chorus, copies, { effectsVolume: 0.1 })).level;
  expect((await levelOf(10 * MAX_VOICES)) / (await levelOf(1))).toBeCloseTo(MAX_VOICES, 0);
});

/** Puts a meter on whatever the page connects to its loudspeakers. */
function eavesdrop() {
  const { connect } = AudioNode.prototype;
  window.meters = [];
  window.placedSounds = 0;
  AudioNode.prototype.connect = function (to) {
    if (this instanceof PannerNode) window.placedSounds++;
    if (to === this.context.destination)
      window.meters.push(connect.call(this, new AnalyserNode(this.context)));
    return connect.call(this, to);
  };
  window.loudness = () => {
    const samples = new Float32Array(2048);
    window.meters.at(-1).getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  };
}

test("a match obeys the volumes and the music's key at once, and lets go of the loudspeakers", async () => {
  const page = await arrive("Ada", "/", { viewport: { width: 400, height: 500 }, deviceScaleFactor: 0.3 });
  const loudness = () => page.evaluate(() => window.loudness());
  const heard = () => expect.poll(loudness).toBeGreaterThan(0.005);
  const silent = () => expect.poll(loudness).toBeLessThan(0.0001);
  const setVolume = (name, percent) => page.getByRole("slider", { name: `${name} volume` }).fill(percent);

  await page.evaluate(eavesdrop);
  await button(page, "Learn on the practice range").click();
  await page.getByLabel("Gauges").waitFor();
  await page.keyboard.press("F9");
  await page.keyboard.press("Escape");
  await button(page, "Sound and picture").click();
  await setVolume("Effects", "0");
  await setVolume("Engine", "0");
  await silent();
  await page.getByLabel("Play music").check();
  await heard();
  await setVolume("Music", "0");
  await silent();
  await setVolume("Engine", "100");
  await heard();
  // The bots in the turrets fire at the targets.
  await expect.poll(() => page.evaluate(() => window.placedSounds)).toBeGreaterThan(0);

  await page.goBack();
  await expect
    .poll(() => page.evaluate(() => window.meters.map(({ context }) => context.state)))
    .toEqual(["closed"]);
});
