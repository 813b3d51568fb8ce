// WebSockets to the server that the page came from, if that is a War server: it marks the page as it serves it.
import type { Loop } from "./loop";
import type { Browser } from "./war";

export function watchNetwork(loop: Loop): Browser["connect"] {
  if (document.querySelector<HTMLMetaElement>("meta[name=war-server]")?.content !== "yes") return null;
  return (path) => {
    const socket = new WebSocket(location.origin.replace("http", "ws") + path);
    const unsent: string[] = [];
    const unread: string[] = [];
    const wake = (): void => { loop.act(() => undefined); };
    socket.onopen = () => { for (const message of unsent) socket.send(message); };
    socket.onmessage = (event) => {
      unread.push(String(event.data));
      wake();
    };
    // A browser may keep the socket of a page that has been left or frozen, and the others would think that it was still there.
    const close = (): void => { socket.close(); };
    addEventListener("pagehide", close);
    document.addEventListener("freeze", close);
    socket.onclose = () => {
      removeEventListener("pagehide", close);
      document.removeEventListener("freeze", close);
      wake();
    };
    return {
      send(message) {
        if (socket.readyState === WebSocket.OPEN) socket.send(message);
        else unsent.push(message);
      },
      take: () => unread.shift(),
      hasEnded: () => socket.readyState === WebSocket.CLOSED,
      close,
    };
  };
}

/** Undefined for what is not JSON, since the program cannot catch the script's exceptions. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
