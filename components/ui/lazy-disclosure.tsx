'use client';

import { useState, type ComponentProps } from 'react';
import { Disclosure } from './disclosure';

/** Renders its content, and so loads that content's code, only once it has been opened. */
export function LazyDisclosure({ children, ...props }: Omit<ComponentProps<typeof Disclosure>, 'onOpen'>) {
  const [opened, setOpened] = useState(false);
  return (
    <Disclosure {...props} onOpen={() => setOpened(true)}>
      {(opened || props.defaultOpen) && children}
    </Disclosure>
  );
}
