import "./check.css";
import "@python/wording/en/check.ftl";
import { useEffect, useState } from "preact/hooks";
import { call } from "../api/http";
import { openSocket } from "../api/socket";
import { canStore } from "../device/store";
import { Page } from "../ui/Page";
import { t } from "../wording/text";

const HELD_SECONDS = 10; // as long as a device's polls are held
const SOCKET_MS = 5000;

const NAMES = ["requests", "polling", "sockets", "storage"] as const;
type Result = "ok" | "blocked" | "silent";

const PROBES: Record<(typeof NAMES)[number], () => Promise<Result>> = {
  requests: () => call("check?wait=0", { seconds: 5 }).then(() => "ok"),
  polling: () => call(`check?wait=${HELD_SECONDS}`, { seconds: HELD_SECONDS + 5 }).then(() => "ok"),
  sockets: () =>
    new Promise((resolve) => {
      const socket = openSocket("check/socket");
      let opened = false;
      const finish = (result: Result) => {
        resolve(result);
        socket.close();
      };
      const fail = () => finish(opened ? "silent" : "blocked");
      socket.onopen = () => {
        opened = true;
        socket.send("hello");
      };
      socket.onmessage = () => finish("ok");
      socket.onclose = fail;
      setTimeout(fail, SOCKET_MS);
    }),
  storage: async () => (canStore() ? "ok" : "blocked"),
};

/** Tells a school's technician what the network between this device and the server blocks. */
export function ConnectionCheck() {
  const [results, setResults] = useState<Record<string, Result>>({});
  useEffect(() => {
    for (const [name, probe] of Object.entries(PROBES)) {
      probe()
        .catch((): Result => "blocked")
        .then((result) => setResults((known) => ({ ...known, [name]: result })));
    }
  }, []);
  const works = (name: string) => results[name] === "ok";
  const playable = works("requests") && (works("sockets") || works("polling"));
  const verdict = !NAMES.every((name) => results[name])
    ? "running"
    : !playable
      ? "bad"
      : NAMES.every(works)
        ? "good"
        : "fair";
  return (
    <Page title={t("check.title")}>
      <div class="paper stack">
        <p class="tip">{t("check.how", { host: location.host })}</p>
        {NAMES.map((name) => (
          <div key={name} class="check">
            <h2>{t(`check.${name}`)}</h2>
            <span class={works(name) ? "badge solved" : results[name] ? "badge warning" : "badge"}>
              {t(`check.result.${results[name] ?? "running"}`)}
            </span>
            {results[name] && !works(name) && (
              <p class="tip">{t(`check.${name}.advice`, { host: location.host })}</p>
            )}
          </div>
        ))}
        <p class="remark" role="status">
          {t(`check.verdict.${verdict}`)}
        </p>
      </div>
    </Page>
  );
}
