/** Who may come in, and what they may do. */
export interface Policy {
  guests?: boolean;
}
