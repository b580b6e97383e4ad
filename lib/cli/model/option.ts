import type { Command } from 'commander';
import type { Model } from './model';

export interface ModelOption {
  model?: boolean;
}

/** Only the user's own environment can name a model. A repository's file never does. */
export function namesModel(): boolean {
  return Boolean(process.env.PLUMBLINE_MODEL_URL || process.env.PLUMBLINE_MODEL_COMMAND);
}

export function addModelOption(command: Command, what: string): void {
  command
    .option(
      '--model',
      `have a model ${what}; the default once PLUMBLINE_MODEL_URL or PLUMBLINE_MODEL_COMMAND is set`,
    )
    .option('--no-model', 'ask no model');
}

/** The model's code is loaded only when there is one to ask. */
export async function chosenModel({ model = namesModel() }: ModelOption): Promise<Model | null> {
  return model ? new (await import('./model')).Model(process.env) : null;
}
