export const VOICE_BROWSER = {
  flags: [
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    "--allow-loopback-in-peer-connection",
    "--autoplay-policy=no-user-gesture-required",
  ],
  withoutFeatures: ["WebRtcHideLocalIpsWithMdns"],
};

/** Runs in the page before its own code. It notes what the page opens, and meters what reaches the speakers. */
export function probe() {
  const seen = (window.seen = { connections: [], tracks: [], meter: undefined, withoutRoute: false });
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) {
      super(seen.withoutRoute ? { iceTransportPolicy: "relay" } : settings);
      seen.connections.push(this);
    }
  };
  const { getUserMedia } = MediaDevices.prototype;
  MediaDevices.prototype.getUserMedia = async function (wanted) {
    if (seen.refusal) throw new DOMException("", seen.refusal);
    const stream = await getUserMedia.call(this, wanted);
    seen.tracks.push(...stream.getTracks());
    return stream;
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    // The fake microphone beeps twice a second, and this holds the last 0.7 s. A game's sounds have another context.
    if (this instanceof MediaStreamAudioSourceNode && seen.meter?.context !== this.context)
      seen.meter = new AnalyserNode(this.context, { fftSize: 32768 });
    if (target === seen.meter?.context.destination) connect.call(this, seen.meter);
    return connect.call(this, target, ...rest);
  };
}

/** The peak of what the page has just played, from 0 to 1. */
export function loudness(page) {
  return page.evaluate(() => {
    const samples = new Float32Array(32768);
    window.seen.meter?.getFloatTimeDomainData(samples);
    return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  });
}

/** How many peer connections and microphones the page has open. */
export function opened(page) {
  return page.evaluate(() => ({
    connections: window.seen.connections.filter(({ signalingState }) => signalingState !== "closed").length,
    microphones: window.seen.tracks.filter(({ readyState }) => readyState === "live").length,
  }));
}
