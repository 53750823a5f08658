/**
 * Puts a page's sockets in `window.sockets`. While `window.frozen` is set they are like those of a stopped process:
 * open, and silent. Playwright's own `routeWebSocket` cannot take the SDK's arguments.
 */
export function tapSockets(page) {
  return page.addInitScript(() => {
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
      constructor(address) {
        super(address);
        window.sockets.push(this);
        this.addEventListener("message", (event) => window.frozen && event.stopImmediatePropagation());
      }

      send(frame) {
        if (!window.frozen) super.send(frame);
      }
    };
  });
}
