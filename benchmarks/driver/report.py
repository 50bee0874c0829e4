"""The figures as tables."""

from rich import box
from rich.console import Console
from rich.table import Table

from driver.figures import Figures
from driver.settings import PACINGS


def show(results: Figures) -> None:
    console = Console(width=None if Console().is_terminal else 140, markup=False, highlight=False)
    for name in ("school_p99_ms", "school_max_ms", "peer_ratio", "peer_ratio_paced"):
        console.print(f"{name}: {_cell(results[name])}")
    sections = {name.capitalize(): {"": results[name]} for name in ("school", "abandoned") if results[name]}
    sections["A whole class on one deal"] = results["whole_class"]
    sections |= {
        f"Throughput, {part.replace('_', ' ')}": {
            name: found[part] for name, found in results["throughput"].items() if part in found
        }
        for part in (*PACINGS, "memory")
    }
    sections["Lessons"] = {
        f"{variant}\n{pupils}": found
        for variant, sizes in results["lessons"].items()
        for pupils, found in sizes.items()
    }
    sections["Largest lesson over smallest"] = results["growth"]
    sections["First visit"] = results["first_visit"]
    for title, columns in sections.items():
        if columns:
            console.print(_table(title, columns))
    console.print(", ".join(f"{name}: {value}" for name, value in results["machine"].items()))
    for outcome in ("skipped", "failed"):
        for name, reason in results[outcome].items():
            console.print(f"{outcome}: {name}: {reason}")


def _table(title: str, columns: dict[str, Figures]) -> Table:
    table = Table(title, box=box.SIMPLE_HEAD)
    for heading in columns:
        table.add_column(heading, justify="right")
    for name in dict.fromkeys(name for found in columns.values() for name in found):
        table.add_row(name.replace("_", " "), *(_cell(found.get(name)) for found in columns.values()))
    return table


def _cell(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_cell, value))
    return "-" if value is None else f"{value:,}".removesuffix(".0")
