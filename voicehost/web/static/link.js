// The connection to the host. It comes back by itself, as the same phone.
import { kept, keep } from "./kept.js";

const SILENT_MS = 6000; // the host pings more often than this
const RETRY_MS = [100, 300, 1000, 3000];

/** Seconds on this phone's clock, of an event or of now. */
export const moment = (event) => (event?.timeStamp ?? performance.now()) / 1000;

function freshToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Link {
  constructor({ onOpen, onMessage, onClip, onClose }) {
    Object.assign(this, { onOpen, onMessage, onClip, onClose });
    this.query = new URLSearchParams(location.search);
    this.failures = 0;
    // A reloaded tab is its old self. A new tab is this phone, unless that is still in use.
    this.isNewTab = !kept("sessionStorage", "phone");
    this.token = this.query.has("board")
      ? freshToken()
      : (kept("sessionStorage", "phone") ?? kept("localStorage", "phone") ?? freshToken());
    if (!this.query.has("board") && !kept("localStorage", "phone")) keep("localStorage", "phone", this.token);
    this.connect();
  }

  send(type, fields = {}) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify({ type, ...fields }));
  }

  connect() {
    const query = new URLSearchParams({ phone: this.token, t: this.query.get("t") ?? "" });
    if (this.isNewTab) query.set("new", "");
    if (this.query.has("board")) query.set("board", "");
    const socket = (this.socket = new WebSocket(`ws://${location.host}/socket?${query}`));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.onOpen();
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = ({ reason }) => this.lose(reason);
    this.watch();
  }

  receive(data) {
    this.watch();
    if (typeof data !== "string") return this.onClip(data);
    const message = JSON.parse(data);
    if (message.type === "ping") return this.send("pong", { ping: message.ping, at: moment() });
    if (this.isNewTab && !this.query.has("board")) keep("sessionStorage", "phone", this.token);
    this.isNewTab = false;
    this.failures = 0;
    this.onMessage(message);
  }

  watch() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(""), SILENT_MS);
  }

  lose(reason) {
    clearTimeout(this.timer);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    if (reason === "twin") this.token = freshToken();
    else this.onClose(reason);
    // Two pages of one phone would otherwise take the seat from each other for ever.
    if (reason === "replaced") return;
    const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    this.timer = setTimeout(() => this.connect(), wait);
  }
}
