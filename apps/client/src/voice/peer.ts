import {
  type Candidate,
  type IceServer,
  MAX_CANDIDATES_PER_SIGNAL,
  type Signal,
} from "@wardroom/rooms/protocol";

/** It doubles after each try, or a slow device would have every connection replaced before it could finish. */
const FIRST_PATIENCE_MS = 15_000;
const LONGEST_PATIENCE_MS = 60_000;
/** Candidates come in bursts. Sent one by one to a full channel, they would look like a flood. */
const BATCH_MS = 150;

export type Reach = "connecting" | "connected" | "unreachable";

export interface PeerParts {
  /** Only one of a pair ever offers, so there is no glare to resolve. */
  offers: boolean;
  microphone: MediaStream;
  iceServers(): Promise<IceServer[]>;
  send(signal: Signal): void;
  onStream(stream: MediaStream): void;
}

/** The link to one other person. While it is down, the side that offers keeps trying with a new connection. */
export class Peer {
  reach: Reach = "connecting";
  private connection: RTCPeerConnection | undefined;
  private attempt = 0;
  private steps: Promise<unknown> = Promise.resolve();
  private unsent: Candidate[] = [];
  private batch: ReturnType<typeof setTimeout> | undefined;
  private watch: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  constructor(private readonly parts: PeerParts) {
    this.keepTrying();
    this.offer();
  }

  receive(signal: Signal): void {
    this.inTurn(async () => {
      if (signal.kind === "offer") {
        const connection = await this.open(signal.attempt);
        await connection.setRemoteDescription({ type: "offer", sdp: signal.sdp });
        return this.describe(connection, "answer");
      }
      const { connection } = this;
      if (!connection || signal.attempt !== this.attempt) return;
      if (signal.kind === "candidates")
        await Promise.allSettled(signal.candidates.map((each) => connection.addIceCandidate(each)));
      else await connection.setRemoteDescription({ type: "answer", sdp: signal.sdp });
    });
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.watch);
    this.hangUp();
  }

  /** A step that fails leaves the link down, which `keepTrying` reports and mends. */
  private inTurn(step: () => Promise<void>): void {
    this.steps = this.steps.then(() => (this.closed ? undefined : step())).catch(() => undefined);
  }

  private offer(): void {
    if (this.parts.offers) this.inTurn(async () => this.describe(await this.open(this.attempt + 1), "offer"));
  }

  private async open(attempt: number): Promise<RTCPeerConnection> {
    const iceServers = await this.parts.iceServers();
    if (this.closed) throw new Error("The peer has gone.");
    this.hangUp();
    this.keepTrying();
    const connection = new RTCPeerConnection({ iceServers });
    [this.connection, this.attempt] = [connection, attempt];
    const { microphone } = this.parts;
    for (const track of microphone.getAudioTracks()) connection.addTrack(track, microphone);
    connection.onicecandidate = ({ candidate }) => candidate?.candidate && this.trickle(candidate);
    connection.ontrack = ({ track }) =>
      track.kind === "audio" && this.parts.onStream(new MediaStream([track]));
    connection.onconnectionstatechange = () => this.follow(connection.connectionState);
    return connection;
  }

  private async describe(connection: RTCPeerConnection, kind: "offer" | "answer"): Promise<void> {
    await connection.setLocalDescription();
    this.parts.send({ kind, attempt: this.attempt, sdp: connection.localDescription?.sdp ?? "" });
  }

  private trickle({ candidate, sdpMid, sdpMLineIndex }: RTCIceCandidate): void {
    if (this.unsent.push({ candidate, sdpMid, sdpMLineIndex }) > 1) return;
    this.batch = setTimeout(() => {
      while (this.unsent.length > 0) {
        const candidates = this.unsent.splice(0, MAX_CANDIDATES_PER_SIGNAL);
        this.parts.send({ kind: "candidates", attempt: this.attempt, candidates });
      }
    }, BATCH_MS);
  }

  private follow(state: RTCPeerConnectionState): void {
    if (state === "connected") {
      this.reach = "connected";
      clearTimeout(this.watch);
      this.watch = undefined;
      return;
    }
    this.keepTrying();
    if (state === "failed") this.reach = "unreachable";
  }

  /** By the clock, because a connection that has no candidates to try never says that it has failed. */
  private keepTrying(patienceMs = FIRST_PATIENCE_MS): void {
    if (this.reach === "connected") this.reach = "connecting";
    this.watch ??= setTimeout(() => {
      this.reach = "unreachable";
      this.watch = undefined;
      this.keepTrying(Math.min(2 * patienceMs, LONGEST_PATIENCE_MS));
      this.offer();
    }, patienceMs);
  }

  private hangUp(): void {
    clearTimeout(this.batch);
    this.unsent = [];
    this.connection?.close();
  }
}
