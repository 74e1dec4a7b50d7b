// What gamehall/workshop/authoring/views.py tells the page on which a lesson is written.
import type { Check } from "../data.js";

/** The lesson as the hall has it. */
export interface Saved {
  digest: string;
  isChecked: boolean;
  state: string;
  check: Check;
  starter: string;
  solution: string;
}

/** Messages by the name of their field. */
export type Errors = Record<string, string[]>;

export interface Writing {
  saved: Saved;
  /** What the author last typed while trying the lesson as a pupil. */
  tried: string | null;
  /** The figures whose target is a share of the trials. */
  inPercent: string[];
  reference: string[];
  maxBytes: { bot: number; text: number };
}
