// A Socket.IO connection that outlasts a restart of the server.
import { io } from "socket.io-client";

const RETRY_MS = 1000;
const PASSING_REFUSALS = ["unavailable", "restarting", "roomFailed"];

/**
 * The stock client reconnects after a drop, but not after the server turned it away for the moment.
 * @param {Partial<import("socket.io-client").ManagerOptions & import("socket.io-client").SocketOptions>} options
 * @param {(refusal: { code: string, message: string }) => void} onRefused turned away for good
 */
export function openSocket(options, onRefused) {
  const socket = io({
    transports: ["websocket"],
    forceNew: true,
    reconnectionDelay: RETRY_MS / 2,
    reconnectionDelayMax: RETRY_MS * 2,
    ...options,
  });
  socket.on("connect_error", (/** @type {Error & { data?: { code: string } }} */ error) => {
    if (!error.data) return;
    if (PASSING_REFUSALS.includes(error.data.code)) setTimeout(() => socket.connect(), RETRY_MS);
    else onRefused({ code: error.data.code, message: error.message });
  });
  return socket;
}
