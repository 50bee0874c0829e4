// The three ways to a class book that this device does not have yet.
import { useEffect, useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { call, Refusal, readCode } from "../api/http";
import type { ClassKey } from "../api/types";
import { inBook, keepBook } from "../device/books";
import { withPassphrase } from "../device/opening";
import { go, redirect, relabel } from "../device/router";
import { NameList, useReading } from "../panels/NameList";
import { Passphrase } from "../panels/Passphrase";
import { Button } from "../ui/Button";
import { Problem, TextField } from "../ui/fields";
import { Page } from "../ui/Page";
import { Tabs } from "../ui/Tabs";
import { t } from "../wording/text";
import { MOST_PUPILS } from "./PupilList";

const WAYS = ["new", "key", "import"] as const;
const ID_LENGTH = 9;
const LARGEST_FILE = 64 * 2 ** 20;

export function NewBook({ way, scanned = "" }: { way: string; scanned?: string }) {
  const [chosen, setChosen] = useState(WAYS.find((each) => each === way) ?? "new");
  return (
    <Page title={t("book.title")} onBack={() => go("/class")} backLabel={t("home.teach")}>
      <div class="row">
        <Tabs tabs={WAYS.map((each) => [each, t(`book.way.${each}`)])} chosen={chosen} onChoose={setChosen} />
      </div>
      {chosen === "new" && <Make />}
      {chosen === "key" && <WithKey scanned={scanned} />}
      {chosen === "import" && <Import />}
    </Page>
  );
}

/** The key is the only way back in, so it is the first thing shown. */
export function showKey(key: ClassKey, name = ""): void {
  keepBook({ ...key, name });
  redirect(`/book/${key.id}/key`);
}

function Make() {
  const [name, setName] = useState("");
  const [names, setNames] = useState("");
  const reading = useReading(names);
  const { attempt, problem } = useAttempt();
  const [tried, setTried] = useState("");
  const make = attempt(async () => {
    setTried(name + names);
    const made = await withPassphrase((passphrase) =>
      call<ClassKey>("classes", { body: { name, names, passphrase } }),
    );
    showKey(made, name);
  });
  return (
    <form class="paper stack" onSubmit={make}>
      <p>{t("book.about")}</p>
      <TextField label={t("book.class_name")} required next value={name} onChange={setName} />
      <TextField
        label={t("book.register")}
        tip={t("book.register_tip")}
        rows={6}
        value={names}
        onChange={setNames}
      />
      <NameList reading={reading} most={MOST_PUPILS} />
      <details>
        <summary>{t("book.holds")}</summary>
        <p>{t("book.holds_text")}</p>
      </details>
      <Passphrase />
      <Problem text={tried === name + names ? problem : ""} />
      <Button kind="primary">{t("book.make")}</Button>
    </form>
  );
}

function WithKey({ scanned }: { scanned: string }) {
  const [typed, setTyped] = useState(scanned);
  const { attempt, problem } = useAttempt();
  const open = attempt(async () => {
    const key = readCode(typed);
    const book = { id: key.slice(0, ID_LENGTH) || "-", key };
    keepBook({ ...book, name: (await inBook<{ name: string }>(book, "/expiry")).name });
    redirect(`/book/${book.id}`);
  });
  useEffect(() => {
    if (!scanned) return;
    relabel("/books/key");
    open(new Event("submit"));
  }, []);
  return (
    <form class="paper stack" onSubmit={open}>
      <TextField
        label={t("book.key")}
        tip={t("book.key_tip")}
        dir="ltr"
        rows={2}
        required
        next
        value={typed}
        onChange={setTyped}
      />
      <Problem text={problem} />
      <Button kind="primary">{t("book.open")}</Button>
    </form>
  );
}

function Import() {
  const [file, setFile] = useState<File | undefined>();
  const { attempt, problem, busy } = useAttempt();
  const bring = attempt(async () => {
    if (!file || file.size > LARGEST_FILE) throw new Refusal(413, { code: "book.not_an_export", values: {} });
    const request = { method: "POST", text: await file.text(), seconds: 600 };
    showKey(
      await withPassphrase((text) =>
        call<ClassKey>("classes/import", { ...request, token: encodeURIComponent(text) }),
      ),
    );
  });
  return (
    <form class="paper stack" onSubmit={bring}>
      <div class="field">
        <label for="book-file">{t("book.file")}</label>
        <input
          id="book-file"
          type="file"
          required
          onChange={(event) => setFile(event.currentTarget.files?.[0])}
        />
        <p class="tip">{t("book.file_tip")}</p>
      </div>
      <Passphrase />
      <Problem text={problem} />
      <Button kind="primary">{t(busy ? "book.importing" : "book.way.import")}</Button>
    </form>
  );
}
