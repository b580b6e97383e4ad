import { onTestFinished } from 'vitest';
import { connectModel } from '@/lib/contracts/model/connection';
import { listProposals } from '@/lib/contracts/model/proposals';
import { createTask, getTask } from '@/lib/contracts/tasks/tasks';
import { newInstallation } from './installation';
import { ALLOW_LOOPBACK, startModel, UNSURE } from './model';

export async function connect(owner, settings = {}) {
  const model = await startModel();
  onTestFinished(model.stop);
  await owner.call(connectModel, { ...model.settings, ...settings });
  return { model, proposals: async (about) => (await owner.call(listProposals, { about })).items };
}

/** A team whose model is a scripted endpoint on loopback. */
export async function teamWithModel(settings = {}, environment = ALLOW_LOOPBACK) {
  const site = newInstallation(environment);
  const owner = site.member('owner');
  return {
    ...site,
    ...(await connect(owner, settings)),
    owner,
    /** A new task, as it stands once the model has had its turn. */
    async task(input = {}) {
      const { id } = await owner.call(createTask, { text: UNSURE, ...input });
      await site.pass(0);
      return owner.call(getTask, { id });
    },
  };
}
