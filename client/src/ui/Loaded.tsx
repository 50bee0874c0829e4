import type { ComponentChildren, ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Part, type Trouble, whenLoaded } from "../device/parts";
import { t } from "../wording/text";
import { Broken, Notice, Said } from "./Notice";

/** A quicker wait is over before a message could be read. */
const SLOW_MS = 1000;

type Progress = "ready" | "coming" | "slow" | Trouble;

/** Fetches the parts, and draws again as that goes on. */
export function useParts(parts: Part[]): Progress {
  const [progress, setProgress] = useState<Progress>("coming");
  const ready = parts.every(({ module }) => module);
  useLayoutEffect(() => {
    if (ready) return;
    setProgress("coming");
    const timer = setTimeout(() => setProgress((now) => (now === "coming" ? "slow" : now)), SLOW_MS);
    const stop = whenLoaded(parts, () => setProgress("ready"), setProgress);
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [ready, parts.map(({ name }) => name).join()]);
  return ready ? "ready" : progress === "ready" ? "coming" : progress;
}

interface Props {
  parts: Part[];
  /** Whether it stands for a whole page. */
  page?: boolean;
  children: () => ComponentChildren;
}

/** Draws its children once the parts are here, with their styles and wording. */
export function Loaded({ parts, page, children }: Props) {
  const progress = useParts(parts);
  if (progress === "ready") return <>{children()}</>;
  if (progress === "coming") return null;
  const Frame = page ? Notice : Said;
  if (progress === "broken") return <Broken Frame={Frame} />;
  return <Frame text={t(progress === "slow" ? "net.slow" : "net.waiting")} />;
}

type PropsOf<Component> = Component extends ComponentType<infer Props> ? Props : never;

/** One of a part's components, which fetches that part and those in `also` when it is first drawn. */
export function lazy<Module, Name extends keyof Module>(
  from: Part<Module>,
  name: Name,
  { also, page = false }: { also?: (props: PropsOf<Module[Name]>) => Part[]; page?: boolean } = {},
): FunctionComponent<PropsOf<Module[Name]>> {
  return (props) => (
    <Loaded parts={[from, ...(also?.(props) ?? [])]} page={page}>
      {() => {
        const Component = from.module?.[name] as ComponentType<object>;
        return <Component {...props} />;
      }}
    </Loaded>
  );
}
