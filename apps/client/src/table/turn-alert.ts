import { useEffect } from "react";

const CHIME_HZ = [660, 880];
const NOTE_SECONDS = 0.12;
const RING_SECONDS = 0.5;

let audio: AudioContext | undefined;

function chime(): void {
  // Browsers allow no sound before the user has touched the page.
  if (!navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  CHIME_HZ.forEach((frequency, note) => {
    const at = context.currentTime + note * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + RING_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + RING_SECONDS);
  });
}

/** Says in the tab's title, and with a chime, that it is the turn of one of the user's seats. */
export function useTurnAlert(askedSeat: number | undefined, audible: boolean): void {
  useEffect(() => {
    if (askedSeat === undefined) return;
    const { title } = document;
    document.title = `● Your turn · ${title}`;
    if (audible) chime();
    return () => {
      document.title = title;
    };
  }, [askedSeat, audible]);
}
