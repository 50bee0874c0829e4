// Addresses live after the #, so the pages work under any path that a proxy puts them on.
import { useEffect, useState } from "preact/hooks";

export interface Route {
  path: string[];
  query: URLSearchParams;
}

function current(): Route {
  const [path = "", query] = location.hash.slice(1).split("?");
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query) };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = () => {
      setRoute(current());
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    if (current().path.join() !== route.path.join()) follow();
    return () => removeEventListener("hashchange", follow);
  }, [route]);
  return route;
}

export const go = (path: string): void => location.assign(`#${path}`);

/** Like `go`, but the back button skips the page being left. */
export const redirect = (path: string): void => location.replace(`#${path}`);
