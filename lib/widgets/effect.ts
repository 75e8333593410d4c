/** A file that the user chose or dropped. */
export type UserFile = Readonly<{ name: string; bytes: Uint8Array }>;

/**
 * What any part of the page may ask of the browser. A `lane` holds one job or timer at a time:
 * starting another there cancels the first, and none of its messages arrives after that.
 */
export type Effect<Message, Job = never> =
  | { readonly kind: "work"; readonly lane: string; readonly job: Job }
  | Readonly<{ kind: "timer"; lane: string; ms: number; message: Message }>
  | { readonly kind: "cancel"; readonly lane: string }
  | { readonly kind: "download"; readonly name: string; readonly text: string }
  | { readonly kind: "copy" | "share"; readonly text: string }
  | { readonly kind: "pick-file"; readonly isProgress?: boolean }
  /** Opens an address, as a link does. If it `replaces` this one, Back passes over this one. */
  | { readonly kind: "go"; readonly hash: string; readonly replaces?: boolean }
  /** Rewrites the address of what is already open. */
  | { readonly kind: "address"; readonly hash: string };

export type Send<Message> = (message: Message) => void;
