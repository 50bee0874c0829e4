import type { MakeMove, TableView } from "../api/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useRoom } from "./context";
import { NameTag } from "./seats";

interface Props {
  title: string;
  table: TableView;
  choices: MakeMove[];
  onClose: () => void;
}

/** On a shared screen, asks whose a call or an answer is. */
export function WhoDialog({ title, table, choices, onClose }: Props) {
  const { send } = useRoom();
  const choose = (choice: MakeMove) => () => {
    onClose();
    send(choice);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="who">
        {choices.map((choice, index) => (
          <Button key={choice.seat} next={!index} onClick={choose(choice)}>
            <NameTag table={table} seat={choice.seat} />
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
