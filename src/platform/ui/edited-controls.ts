import { type RefObject, useEffect, useState } from "react";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function stateOf(control: Control): string {
  return `${"checked" in control && control.checked} ${control.value}`;
}

/** The names of a form's controls that have changed since that reply came. One with no name counts as "". */
export function useEditedControls(form: RefObject<HTMLFormElement | null>, reply: unknown): string[] {
  const [edited, setEdited] = useState<string[]>([]);
  useEffect(() => {
    const element = form.current;
    if (!element || !reply) return;
    const controls = element.querySelectorAll<Control>("input, select, textarea");
    const unchanged = new Map([...controls].map((control) => [control, stateOf(control)]));
    function compare(): void {
      for (const [control, state] of unchanged) {
        if (stateOf(control) === state) continue;
        unchanged.delete(control);
        setEdited((names) => [...names, control.name]);
      }
    }
    // A slider, or a suggestion picked from a list, sets its input's value with no event.
    const observer = new MutationObserver(compare);
    observer.observe(element, { subtree: true, childList: true, attributeFilter: ["value"] });
    // Rendering before React has read a new value would put the old one back. React hears events before the window
    // does, and reads a select on `change`.
    const listening = new AbortController();
    const afterTyping = ({ target }: Event): unknown => target instanceof HTMLSelectElement || compare();
    addEventListener("input", afterTyping, { signal: listening.signal });
    addEventListener("change", compare, { signal: listening.signal });
    return () => {
      observer.disconnect();
      listening.abort();
      setEdited([]);
    };
  }, [form, reply]);
  return edited;
}
