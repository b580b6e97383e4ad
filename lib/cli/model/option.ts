import type { Command } from 'commander';
import type { Model } from './model';
import { namesModel } from './names-model';

export interface ModelOption {
  model?: boolean;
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
