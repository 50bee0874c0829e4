// Addresses live after the #, so the pages work under any path that a proxy puts them on.
import { useEffect, useRef, useState } from "preact/hooks";

export interface Route {
  /** As it was on arriving, whatever it has been relabelled since. */
  address: string;
  path: string[];
  query: URLSearchParams;
}

function current(): Route {
  const [path = "", query] = location.hash.slice(1).split("?");
  return { address: location.hash, path: path.split("/").filter(Boolean), query: new URLSearchParams(query) };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  const [first] = useState(location.hash);
  useEffect(() => {
    const follow = () => {
      setRoute(current());
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    if (location.hash !== first && !history.state?.quiet) follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

export const go = (path: string): void => location.assign(`#${path}`);

/** Like `go`, but the back button skips the page being left. */
export const redirect = (path: string): void => location.replace(`#${path}`);

/** Changes the address and not the page, as for a tab or to take a secret out of sight. */
export const relabel = (path: string): void => history.replaceState({ quiet: true }, "", `#${path}`);

/** While `wanted`, the browser's Back button calls `ask` and stays on the page. */
export function useBackAsks(wanted: boolean, ask: () => void): void {
  const latest = useRef(ask);
  latest.current = ask;
  useEffect(() => {
    // Back cannot be cancelled, so the page has two entries in the history, and Back goes from one to the other.
    const address = location.hash;
    const hold = () => {
      history.replaceState("behind", "");
      history.pushState("held", "");
    };
    const onBack = () => {
      if (history.state !== "behind" || location.hash !== address) return;
      if (!wanted) return history.back();
      hold();
      latest.current();
    };
    if (wanted && history.state !== "held") hold();
    addEventListener("popstate", onBack);
    return () => removeEventListener("popstate", onBack);
  }, [wanted]);
}
