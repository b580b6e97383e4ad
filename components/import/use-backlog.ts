import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useCommand } from '@/lib/client/commands';
import { findReplacements, type Replacement } from '@/lib/client/import';
import { useViewer } from '@/lib/client/reads';
import { previewImport } from '@/lib/contracts/import';
import type { Backlog, ReadOptions } from '@/lib/core/import/types';
import { enforceLimit, type Limits } from '@/lib/core/limits';

export type Choices = Pick<ReadOptions, 'columns' | 'dateOrder'>;

interface Source {
  file: File;
  choices: Choices;
}

async function read({ file, choices }: Source, limits: Limits): Promise<Backlog> {
  enforceLimit(limits, 'importBytes', file.size);
  const { readBacklog } = await import('@/lib/core/import/read');
  return readBacklog(new Uint8Array(await file.arrayBuffer()), { fileName: file.name, limits, ...choices });
}

/** Reads a file in the browser and asks what it would replace, again whenever a choice changes. */
export function useBacklog() {
  const [shown, setShown] = useState<{ backlog: Backlog; replacements: Replacement[] }>();
  const preview = useCommand(previewImport, { refresh: false });
  const { limits } = useViewer();
  const reading = useMutation({
    async mutationFn(source: Source) {
      const backlog = await read(source, limits);
      return {
        backlog,
        replacements: await findReplacements(backlog, source.file.name, preview.mutateAsync),
      };
    },
  });
  const { file, choices = {} } = reading.variables ?? {};
  const start = (source: Source) => reading.mutate(source, { onSuccess: setShown });
  return {
    file,
    choices,
    backlog: shown?.backlog,
    replacements: shown?.replacements ?? [],
    error: reading.error,
    isReading: reading.isPending,
    open(picked: File) {
      setShown(undefined);
      start({ file: picked, choices: {} });
    },
    choose: (next: Choices) => file && start({ file, choices: next }),
  };
}
