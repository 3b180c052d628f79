// Plays the host's clips. Any stop of the sound counts as unplugging, and only a tap undoes it.

const HEADER_BYTES = 8;

export class Sound {
  constructor(onChange) {
    this.onChange = onChange;
    this.sources = new Map();
    this.wasStopped = false;
  }

  get running() {
    return this.context?.state === "running" && !this.wasStopped;
  }

  /** Most browsers allow this only in a tap. */
  start({ byTap }) {
    if (!this.context) {
      if (navigator.audioSession) navigator.audioSession.type = "playback"; // past the mute switch
      this.context = new AudioContext({ latencyHint: "interactive" });
      this.context.onstatechange = () => this.noteState();
    }
    if (byTap) {
      this.wasStopped = false;
      this.context.resume().then(() => this.onChange());
    }
  }

  noteState() {
    const isRunning = this.context.state === "running";
    if (this.hasRun && !isRunning) {
      this.wasStopped = true; // the earbuds may be out, even if the browser goes on by itself
      this.stopAll();
    }
    this.hasRun ||= isRunning;
    this.onChange();
  }

  play(data) {
    if (!this.running || document.hidden) return;
    const header = new DataView(data);
    const [number, rate] = [header.getUint32(0, true), header.getUint32(4, true)];
    const samples = Float32Array.from(new Int16Array(data, HEADER_BYTES), (sample) => sample / 32768);
    const buffer = this.context.createBuffer(1, samples.length, rate);
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.onended = () => this.sources.get(number) === source && this.sources.delete(number);
    source.connect(this.context.destination);
    source.start();
    this.sources.set(number, source);
  }

  stop(number) {
    this.sources.get(number)?.stop();
    this.sources.delete(number);
  }

  stopAll() {
    for (const number of [...this.sources.keys()]) this.stop(number);
  }
}
