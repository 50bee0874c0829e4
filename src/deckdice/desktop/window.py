"""The window, in the colours of the games table."""

import io
import sys
import tkinter as tk
from collections.abc import Callable
from tkinter import font, messagebox, ttk
from typing import TYPE_CHECKING

import segno

from deckdice.desktop import ICON
from deckdice.desktop.language import words

if TYPE_CHECKING:
    from deckdice.desktop.status import Status

FELT, PAPER, INK, SOFT_INK = "#17604a", "#fff8e8", "#2b2118", "#62513f"
GOLD, SOFT_GOLD, DEEP_PAPER, LINE = "#ffc53d", "#ffe9ad", "#f6e8c6", "#8c7656"
WIDTH, QR_WIDTH, GAP = 340, 200, 12  # in pixels of an ordinary screen


class Window:
    def __init__(self) -> None:
        self._root = root = tk.Tk(className="deckdice")
        root.title(words().say("desktop.title"))
        root.resizable(False, False)
        root.configure(background=PAPER)
        # Tk on a Mac counts in points, and says that there are 72 to the inch.
        self._zoom = max(1, root.winfo_fpixels("1i") / 96)
        self._family = font.nametofont("TkDefaultFont").actual("family")
        self._status: Status | None = None
        self._qr_image = tk.PhotoImage()
        if ICON.exists() and sys.platform != "darwin":  # a Mac has the application's own
            self._icon = tk.PhotoImage(data=ICON.read_bytes())
            root.iconphoto(True, self._icon, self._icon.subsample(4))
        self._style_buttons()

        gap = self._px(GAP)
        self._heading = self._label(words().say("desktop.starting"), 24, PAPER, bold=True)
        self._heading.configure(background=FELT, pady=gap)
        self._advice = self._label("", 15, INK)
        self._address = self._label("", 24, INK, bold=True)
        self._qr = tk.Label(root, background=PAPER, image=self._qr_image)
        self._footnote = self._label("", 13, SOFT_INK)
        self._open = ttk.Button(
            root, text=words().say("desktop.open"), style="Main.TButton", state="disabled"
        )
        self._quit = ttk.Button(root, text=words().say("desktop.quit"))
        root.columnconfigure((0, 1), weight=1, uniform="halves", minsize=self._px(WIDTH // 2) + gap)
        self._heading.grid(columnspan=2, sticky="ew", pady=(0, gap))
        for part in (self._advice, self._address, self._qr, self._footnote):
            part.grid(columnspan=2, padx=gap, pady=(0, gap // 2))
        self._open.grid(row=5, column=0, sticky="ew", padx=(gap, gap // 2), pady=gap)
        self._quit.grid(row=5, column=1, sticky="ew", padx=(gap // 2, gap), pady=gap)
        root.bind_class("TButton", "<Return>", lambda event: event.widget.event_generate("<space>"))

    def run(
        self,
        tick: Callable[[], bool],
        seconds: float,
        on_open: Callable[[], None],
        on_quit: Callable[[], None],
    ) -> None:
        """Until `tick` says to stop. A fault is raised here, where Tk would print it and carry on."""
        faults: list[BaseException] = []

        def fail(_: object, error: BaseException, __: object) -> None:
            faults.append(error)
            self._root.quit()

        def reopen() -> None:
            """A second double-click on a Mac starts nothing, and calls this."""
            self.come_forward()
            on_open()

        def again() -> None:
            if tick():
                self._root.after(round(seconds * 1000), again)
            else:
                self._root.quit()

        self._root.report_callback_exception = fail
        self._open.configure(command=on_open)
        self._on_quit(on_quit)
        self._root.createcommand("::tk::mac::ReopenApplication", reopen)
        self._root.after_idle(again)
        self._root.mainloop()
        self._root.withdraw()
        self._root.update()
        if faults:
            raise faults[0]

    def show(self, status: "Status") -> None:
        if status == self._status:
            return
        if not self._status:
            self._heading.configure(text=words().say("desktop.ready"))
            self._open.configure(state="normal")
            self._open.focus_set()
        self._status = status
        self._advice.configure(text=status.advice)
        self._footnote.configure(text=status.footnote)
        if status.url:
            self._address.configure(text=status.url.removeprefix("http://"))
            self._qr_image = self._draw_qr(status.url)
            self._qr.configure(image=self._qr_image)
        for part in (self._address, self._qr):
            part.grid() if status.url else part.grid_remove()

    def tell(self, heading: str, text: str, as_typed: bool) -> None:
        """Only this, until Quit."""
        self._heading.configure(text=heading)
        self._advice.configure(text=text)
        if as_typed:
            self._advice.configure(font="TkFixedFont", justify="left", wraplength=0)
        for part in (self._address, self._qr, self._footnote, self._open):
            part.grid_remove()
        self._on_quit(self._root.quit)
        self._quit.focus_set()
        self.come_forward()
        self._root.mainloop()

    def come_forward(self) -> None:
        self._root.deiconify()
        self._root.lift()

    def confirm_quit(self) -> bool:
        question, detail = words().say("desktop.confirm"), words().say("desktop.confirm_detail")
        return messagebox.askokcancel(words().say("desktop.quit"), question, detail=detail, parent=self._root)

    def _on_quit(self, command: Callable[[], None]) -> None:
        self._quit.configure(command=command)
        self._root.protocol("WM_DELETE_WINDOW", command)
        self._root.createcommand("::tk::mac::Quit", command)

    def _draw_qr(self, url: str) -> tk.PhotoImage:
        code, png = segno.make_qr(url, error="m"), io.BytesIO()
        squares = int(code.symbol_size(border=2)[0])
        code.save(png, kind="png", border=2, scale=max(2, self._px(QR_WIDTH) // squares))
        return tk.PhotoImage(data=png.getvalue())

    def _style_buttons(self) -> None:
        style = ttk.Style(self._root)
        style.theme_use("clam")  # the systems' own themes cannot be coloured
        style.configure("TButton", font=self._font(17, bold=True), padding=self._px(10), foreground=INK)
        for name, colour in (("TButton", DEEP_PAPER), ("Main.TButton", GOLD)):
            style.configure(name, background=colour, lightcolor=colour, darkcolor=colour, bordercolor=LINE)
            style.map(name, background=[("disabled", PAPER), ("active", SOFT_GOLD)])

    def _label(self, text: str, size: int, colour: str, bold: bool = False) -> tk.Label:
        label = tk.Label(self._root, text=text, font=self._font(size, bold), wraplength=self._px(WIDTH))
        label.configure(foreground=colour, background=PAPER)
        return label

    def _font(self, size: int, bold: bool) -> tuple[str, int, str]:
        return self._family, -self._px(size), "bold" if bold else "normal"

    def _px(self, pixels: int) -> int:
        return round(pixels * self._zoom)
