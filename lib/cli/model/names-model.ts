/** Only the user's own environment can name a model. A repository's file never does. */
export function namesModel(): boolean {
  return Boolean(process.env.PLUMBLINE_MODEL_URL || process.env.PLUMBLINE_MODEL_COMMAND);
}
