// Most games are built from these. In the shell, they spare every pupil a request for each.
import "../device/opening";
import "../sums/places";
import "../table/Clock";
import "../table/Prompt";
import "../table/RoundResults";
import "../table/SeatRow";
import "../table/useEvents";
import "../table/WhoDialog";
