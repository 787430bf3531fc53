import { type UseMutationOptions, type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useRef } from "react";

/** A mutation that ignores a second click while the first is under way. */
export function useAction<Data, Input = void>(
  options: UseMutationOptions<Data, Error, Input>,
): UseMutationResult<Data, Error, Input> {
  const mutation = useMutation(options);
  const isBusy = useRef(false);
  return {
    ...mutation,
    mutate(...input) {
      if (isBusy.current) return;
      isBusy.current = true;
      const done = (): void => {
        isBusy.current = false;
      };
      mutation.mutateAsync(...input).then(done, done);
    },
  };
}
