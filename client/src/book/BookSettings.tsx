import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { download, inThrees } from "../api/http";
import type { ClassKey } from "../api/types";
import { forgetBook, inBook, latestKey } from "../device/books";
import { forgetPass, passesFor } from "../device/passes";
import { forgetClass } from "../device/pupil";
import { redirect } from "../device/router";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Problem, TextField } from "../ui/fields";
import { t } from "../wording/text";
import { useBook } from "./context";
import { showKey } from "./NewBook";

export function BookSettings() {
  const { view, held, change } = useBook();
  const [name, setName] = useState(view.name);
  const { attempt, problem } = useAttempt();
  function putAway() {
    forgetBook(latestKey(held));
    passesFor(view.lesson?.code ?? "", "teach").forEach(forgetPass);
    redirect("/class");
  }
  const steps = {
    new_key: async () => showKey(await inBook<ClassKey>(held, "/keys", { method: "POST" }), view.name),
    new_code: () => change({ type: "new_class_code" }),
    forget: async () => putAway(),
    delete: async () => {
      await inBook(held, "", { method: "DELETE" });
      forgetClass(view.code);
      putAway();
    },
  };
  const [asking, setAsking] = useState<keyof typeof steps | null>(null);
  const ask = (step: keyof typeof steps) => (
    <Button kind={step === "delete" ? "danger" : undefined} onClick={() => setAsking(step)}>
      {t(`book.${step}`)}
    </Button>
  );
  const save = attempt(() =>
    download(`classes/${held.id}/export`, `${view.name}.json`, { token: held.key, seconds: 600 }),
  );
  return (
    <div class="paper stack book-form">
      <form class="row bottom" onSubmit={attempt(() => change({ type: "rename_class", name }))}>
        <TextField label={t("book.class_name")} value={name} onChange={setName} />
        <Button>{t("pupil.rename")}</Button>
      </form>
      <Problem text={problem} />
      <h2>{t("book.key")}</h2>
      <div class="row">
        <a class="button" href={`#/book/${view.id}/key`}>
          {t("book.show_key")}
        </a>
        {ask("new_key")}
        {ask("forget")}
      </div>
      <h2>{t("book.class_code")}</h2>
      <p>{t("book.class_code_is", { code: inThrees(view.code) })}</p>
      <div class="row">{ask("new_code")}</div>
      <h2>{t("book.holds")}</h2>
      <p>{t("book.holds_text")}</p>
      <p>{t("book.kept_for")}</p>
      <div class="row spread">
        <Button icon="download" onClick={save}>
          {t("book.export")}
        </Button>
        {ask("delete")}
      </div>
      {asking && (
        <Confirm
          title={t(`book.${asking}.title`, { name: view.name })}
          text={t(`book.${asking}.text`)}
          yes={t(`book.${asking}`)}
          onYes={() => attempt(steps[asking])(new Event("submit"))}
          onClose={() => setAsking(null)}
        />
      )}
    </div>
  );
}
