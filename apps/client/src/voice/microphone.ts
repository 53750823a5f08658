const NO_MICROPHONE = "No microphone was found. Plug one in, and join again.";
const FAILURES: Readonly<Record<string, string>> = {
  NotFoundError: NO_MICROPHONE,
  OverconstrainedError: NO_MICROPHONE,
  NotAllowedError:
    "This page is not allowed to use your microphone. Allow it beside the address bar, or in your device’s privacy settings, and join again.",
};
const BUSY = "Your microphone could not be started. Close other programs that use it, and join again.";

/** Why this page can have no voice at all, if it cannot. */
export function hindrance(): string | undefined {
  if (!isSecureContext)
    return "Voice needs HTTPS: browsers give no microphone to a plain http:// address. Ask whoever runs this server to start it with --tls-cert and --tls-key, and open its https:// link. The chat works here as it is.";
  if (!("RTCPeerConnection" in window && "mediaDevices" in navigator))
    return "WebRTC is missing or turned off in this browser. Turn it on, or use a current Chrome, Firefox or Safari.";
  return undefined;
}

/** It rejects with words for the player. */
export async function openMicrophone(): Promise<MediaStream> {
  try {
    const audio = { echoCancellation: true, noiseSuppression: true, autoGainControl: true };
    return await navigator.mediaDevices.getUserMedia({ audio });
  } catch (cause) {
    throw new Error(FAILURES[(cause as DOMException).name] ?? BUSY, { cause });
  }
}
