/** Why an edit cannot be made, in words for the user. */
export interface Refusal {
  readonly refusal: string;
}
