import { useEffect, useEffectEvent } from "react";
import { withBase } from "../shell/base-path.ts";
import { Remembered, useRemembered } from "../shell/remembered.ts";
import workerUrl from "./worker.ts?worker&url";

const choice = new Remembered<{ wanted: boolean }>("wardroom.alerts", {
  parse: ({ wanted }: { wanted?: unknown }) => ({ wanted: wanted === true }),
});

export interface Alert {
  /** An alert replaces an earlier one with its tag, from any tab. */
  tag: string;
  title: string;
  body: string;
}

function isPossible(): boolean {
  return "Notification" in globalThis && "serviceWorker" in navigator;
}

function isOn(wanted: boolean): boolean {
  return wanted && isPossible() && Notification.permission === "granted";
}

export function useAlertsOn(): boolean {
  return isOn(useRemembered(choice).wanted);
}

/** A worker that controls no page is never `ready`, so this waits for it by itself. */
async function registration(): Promise<ServiceWorkerRegistration> {
  const made = await navigator.serviceWorker.register(workerUrl);
  const starting = made.installing ?? made.waiting;
  while (starting && !made.active && starting.state !== "redundant")
    await new Promise((resolve) => starting.addEventListener("statechange", resolve, { once: true }));
  return made;
}

/** It rejects with what stands in the way, and what to do about it. */
export async function setAlerts(wanted: boolean): Promise<void> {
  if (wanted) {
    if (!isSecureContext)
      throw new Error(
        "Browsers allow notifications only over https. Ask whoever runs the server to turn it on.",
      );
    if (!isPossible())
      throw new Error(
        "This browser has no notifications here. On an iPhone, add Wardroom to the Home Screen.",
      );
    if ((await Notification.requestPermission()) !== "granted")
      throw new Error("Notifications are blocked. Allow them in this site’s settings, beside the address.");
    await registration();
  }
  choice.change({ wanted });
}

/** Shows it if the tab is hidden, until the tab is seen again or `signal` aborts. A click brings the tab back. */
export async function alertIfHidden({ tag, title, body }: Alert, signal?: AbortSignal): Promise<void> {
  if (!document.hidden || !isOn(choice.value.wanted)) return;
  const worker = await registration();
  await worker.showNotification(title, { tag, body, icon: withBase("/icon-192.png"), data: location.href });
  await new Promise((resolve) => {
    if (signal?.aborted || !document.hidden) resolve(undefined);
    signal?.addEventListener("abort", resolve);
    document.addEventListener("visibilitychange", resolve, { once: true, signal });
  });
  for (const shown of await worker.getNotifications({ tag })) shown.close();
}

/** Alerts once for each tag, and takes the alert back when it no longer holds. */
export function useAlert(alert: Alert | undefined): void {
  const raise = useEffectEvent((signal: AbortSignal) => alert && alertIfHidden(alert, signal));
  const tag = alert?.tag;
  useEffect(() => {
    const over = new AbortController();
    // The page says the same, so an alert that cannot be shown loses nothing.
    raise(over.signal)?.catch(() => undefined);
    return () => over.abort();
  }, [tag]);
}

export function turnAlert(roomId: string, roomName: string): Alert {
  return { tag: `turn ${roomId}`, title: "Your turn", body: roomName };
}
