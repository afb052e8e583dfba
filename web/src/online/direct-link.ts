// One attempt at a WebRTC channel to another player. It is unordered and never retransmits: a late packet is of
// no use, and must not hold up the next.
import type { IceServer } from "./protocol.ts";

export interface Signal {
  attempt: number;
  description?: RTCSessionDescriptionInit;
  candidate?: RTCIceCandidateInit;
}

export interface DirectHooks {
  signal(signal: Signal): void;
  onOpen(): void;
  onPacket(packet: Uint8Array): void;
  onClose(): void;
}

const mostBuffered = 32_768;

export class DirectLink {
  readonly attempt: number;
  readonly #connection: RTCPeerConnection;
  readonly #channel: RTCDataChannel;
  readonly #hooks: DirectHooks;

  /** Throws where WebRTC is missing or switched off. */
  constructor(attempt: number, iceServers: IceServer[], hooks: DirectHooks) {
    this.attempt = attempt;
    this.#hooks = hooks;
    const connection = new RTCPeerConnection({ iceServers });
    this.#connection = connection;
    this.#channel = connection.createDataChannel("game", {
      negotiated: true,
      id: 0,
      ordered: false,
      maxRetransmits: 0,
    });
    this.#channel.binaryType = "arraybuffer";
    this.#channel.onopen = hooks.onOpen;
    this.#channel.onmessage = ({ data }) =>
      data instanceof ArrayBuffer && hooks.onPacket(new Uint8Array(data));
    this.#channel.onclose = hooks.onClose;
    connection.onconnectionstatechange = () => connection.connectionState === "failed" && hooks.onClose();
    connection.onicecandidate = ({ candidate }) => candidate && hooks.signal({ attempt, candidate });
  }

  get open(): boolean {
    return this.#channel.readyState === "open";
  }

  /** Makes the offer, or after one has been taken, the answer. */
  async describe(): Promise<void> {
    await this.#connection.setLocalDescription();
    this.#hooks.signal({
      attempt: this.attempt,
      description: this.#connection.localDescription ?? undefined,
    });
  }

  async take({ description, candidate }: Signal): Promise<void> {
    if (!description) return this.#connection.addIceCandidate(candidate);
    await this.#connection.setRemoteDescription(description);
    if (description.type === "offer") await this.describe();
  }

  send(packet: Uint8Array<ArrayBuffer>): void {
    if (this.open && this.#channel.bufferedAmount < mostBuffered) this.#channel.send(packet);
  }

  close(): void {
    this.#channel.onclose = this.#channel.onmessage = this.#connection.onconnectionstatechange = null;
    this.#connection.close();
  }
}
