// The parts that the page uses. The build bundles them into one file of this name.

export * as nip44 from "nostr-tools/nip44";
export { finalizeEvent, generateSecretKey, getPublicKey } from "nostr-tools/pure";
export { Relay } from "nostr-tools/relay";
export { pbkdf2Async } from "@noble/hashes/pbkdf2.js";
export { sha256 } from "@noble/hashes/sha2.js";
export { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
