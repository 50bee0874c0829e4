import { useFetched } from "../api/hooks";
import { inRoom, inThrees } from "../api/http";
import type { Invitation as Addresses } from "../api/types";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { t } from "../wording/text";

const REFRESH_MS = 15_000; // the laptop may join another network

export const Code = ({ code }: { code: string }) => (
  <b
    class={classes("room-code", { long: code.length > 9 })}
    role="img"
    aria-label={Array.from(code).join(" ")}
  >
    <span dir="ltr">{inThrees(code)}</span>
  </b>
);

/** How to join: large before a game, and as one line for latecomers during it. */
export function Invitation({ brief }: { brief?: boolean }) {
  const { view, pass, send } = useRoom();
  const addresses = useFetched(() => inRoom<Addresses>(pass, "/invitation"), pass, REFRESH_MS)?.addresses;
  const shown = Math.max(0, addresses?.findIndex(({ short }) => short === view.address) ?? 0);
  const address = addresses?.[shown];
  const other = addresses?.[(shown + 1) % addresses.length];
  const code = view.class_code ?? view.code;
  const locked = view.locked && (
    <span class="badge warning">
      <Icon name="lock" />
      {t("teach.locked")}
    </span>
  );
  if (brief) {
    return (
      <span class="invitation-line">
        {address && t("invite.at", { address: address.short })} <Code code={code} /> {locked}
      </span>
    );
  }
  return (
    <div class="paper invitation">
      <div>
        {address && (
          <p>
            {t("invite.go_to")}{" "}
            <b class="address">
              <span dir="ltr">{address.short}</span>
            </b>
          </p>
        )}
        {addresses && !address && <p class="problem">{t("invite.unreachable")}</p>}
        <p>
          {t("invite.type")} {locked} <Code code={code} />
        </p>
        {view.class_code && <p>{t("invite.or_card")}</p>}
        {view.role === "host" && other && other !== address && (
          <Button kind="quiet" onClick={() => send({ type: "configure", address: other.short })}>
            {t("invite.other")}
          </Button>
        )}
      </div>
      {address && <img src={address.qr} alt={t("invite.qr")} />}
    </div>
  );
}
