/** The page's types describe a window, so the little of a service worker that is used is declared here. */
interface Tab {
  url: string;
  focus(): Promise<unknown>;
}
interface Click {
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}
interface Scope {
  addEventListener(type: "notificationclick", listener: (click: Click) => void): void;
  clients: {
    matchAll(options: object): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
}

// Phones show notifications only through a service worker. This one caches nothing, and sees no request.
const scope = self as unknown as Scope;

async function show(url: string): Promise<void> {
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? scope.clients.openWindow(url));
}

scope.addEventListener("notificationclick", (click) => {
  click.notification.close();
  click.waitUntil(show(String(click.notification.data)));
});

export {};
