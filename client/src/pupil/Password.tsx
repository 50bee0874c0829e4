import "./pupil.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { reasonFor } from "../api/http";
import type { OnRegister } from "../api/types";
import { relabel } from "../device/router";
import { useAnnounced } from "../device/voice";
import { Button } from "../ui/Button";
import { Problem, range } from "../ui/fields";
import { Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { PasswordPicture, PICTURES } from "../ui/PasswordPicture";
import { Portrait } from "../ui/Portrait";
import { type Message, say, t } from "../wording/text";
import { comeIn } from "./coming-in";

const LENGTH = 3;

interface Props {
  code: string;
  pupil: OnRegister;
  onBack: () => void;
}

export function Password({ code, pupil, onBack }: Props) {
  const [count, setCount] = useState(0);
  const tapped = useRef<number[]>([]);
  const [problem, setProblem] = useState<Message | null>(null);
  useAnnounced(t("sign_in.pictures"));
  function show(pictures: number[]) {
    tapped.current = pictures;
    setCount(pictures.length);
  }

  async function tap(picture: number) {
    // No password has a picture twice, so that can only be a double tap.
    if (tapped.current.length >= LENGTH || tapped.current.includes(picture)) return;
    setProblem(null);
    show([...tapped.current, picture]);
    if (tapped.current.length < LENGTH) return;
    try {
      await comeIn({ code, pupil: pupil.id, password: tapped.current });
    } catch (error) {
      setProblem(reasonFor(error));
      show([]);
    }
  }

  return (
    <Page title={t("sign_in.pictures")} onBack={onBack} backLabel={t("leave.not_me", { name: pupil.name })}>
      <div class="paper stack password">
        <div class="row spread">
          <h2 class="row">
            <Portrait number={pupil.portrait} />
            <bdi>{pupil.name}</bdi>
          </h2>
          {/* Dots and not the pictures, which a neighbour could read. */}
          <div class="row password-dots" role="status" aria-label={t("sign_in.tapped", { count })}>
            {range(1, LENGTH).map((at) => (
              <span key={at} class={at <= count ? "done" : ""} />
            ))}
          </div>
        </div>
        <div class="password-pictures">
          {PICTURES.map((number) => (
            <Button key={number} onClick={() => tap(number)}>
              <PasswordPicture number={number} />
            </Button>
          ))}
        </div>
        {/* Below the pictures, so that they do not move under a finger. */}
        <Problem text={problem ? say(problem) : ""} />
        <Button kind="quiet" icon="undo" spent={!count} onClick={() => show([])}>
          {t("sign_in.again")}
        </Button>
      </div>
    </Page>
  );
}

/** Where a card's QR code leads. */
export function ScannedCard({ code, card }: { code: string; card: string }) {
  const [problem, setProblem] = useState<Message | null>(null);
  const tryIt = () => comeIn({ code, card }).catch((error) => setProblem(reasonFor(error)));
  useEffect(() => {
    // The next child on this tablet must not find the card's secret by going back.
    relabel("/card");
    tryIt();
  }, []);
  if (!problem) return null;
  return (
    <Notice text={say(problem)}>
      <Button kind="primary" onClick={tryIt}>
        {t("sign_in.retry")}
      </Button>
      <a class="button" href="#/join">
        {t("join.title")}
      </a>
    </Notice>
  );
}
